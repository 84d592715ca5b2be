#include <fmt/format.h>

#include <optional>
#include <utility>

#include "io/encoding/encoding.hpp"
#include "syntax/characters.hpp"
#include "syntax/gaps.hpp"
#include "text/unicode.hpp"
#include "tools/output/rewriter.hpp"
#include "tools/output/separator.hpp"

namespace movetext::tools {
namespace {

class JoiningRewriter final : public Rewriter {
public:
    explicit JoiningRewriter(Context& context)
        : Rewriter{context}, output_{context.open_output()}, separator_{context} {}

    void write(const Revision& revision) override {
        const pipeline::Batch& batch = revision.batch();
        if (batch.first) begin_document();
        for (const io::Stretch& stretch : batch.stretches) note(stretch, batch);
        const bool opens_text =
            syntax::skip_blanks(batch.text, 0) < batch.text.size() && !std::exchange(has_text_, true);
        if (opens_text && !in_first_document() && context_.settings.shard.count == 1)
            write_separator(separator_.before(batch.text));
        if (revision.withheld()) return;
        const bool whole = context_.settings.shard.count == 1;  // or else the text holds other shards' games
        for (const Revision::Piece& piece : revision.pieces()) {
            if (piece.oversized || (!whole && !piece.is_game)) continue;
            if (!whole) write_separator(separator_.before(revision.text_of(piece)));
            write_piece(revision, piece, whole);
            if (!whole) write_separator("\n\n");
        }
    }

    void append(std::string_view text) override { write_recoded(text); }

    int finish(const pipeline::Tally& tally) override {
        report_uncarried(context_, tally);
        if (kept_utf8_) context_.note(fmt::format("text that {} cannot hold is written in UTF-8", encoding_));
        const int status = context_.finish(tally);
        return lost_bytes_ ? 2 : status;
    }

private:
    bool in_first_document() const { return documents_ == 1; }

    void begin_document() {
        ++documents_;
        has_text_ = told_loss_ = false;
    }

    void note(const io::Stretch& stretch, const pipeline::Batch& batch) {
        if (in_first_document() && !stretch.encoding.empty()) encoding_ = stretch.encoding;
        if (!stretch.lossy || std::exchange(told_loss_, true)) return;
        context_.say(fmt::format("{}: bytes that mean nothing in {} could not be carried over", batch.origin.name,
                                 stretch.encoding));
        lost_bytes_ = true;
    }

    void write_piece(const Revision& revision, const Revision::Piece& piece, bool whole) {
        std::string_view text = revision.text_of(piece);
        if (in_first_document()) {
            revision.is_plain() ? output_.write(text) : output_.write(revision.new_bytes(piece));
        } else {
            const bool opens_file = whole && revision.batch().first && piece.span.begin == 0;
            if (opens_file && text.starts_with(text::byte_order_mark)) text.remove_prefix(text::byte_order_mark.size());
            write_recoded(text);
        }
        separator_.follow(text, piece.is_game);
    }

    void write_separator(std::string_view text) {
        write_recoded(text);
        separator_.follow(text, false);
    }

    /// A game that stays in UTF-8 still reads back rightly.
    void write_recoded(std::string_view text) {
        const std::string utf8 = text::as_utf8(text);
        const std::optional<std::string> bytes = io::encode(utf8, encoding_);
        kept_utf8_ |= !bytes;
        output_.write(bytes ? *bytes : utf8);
    }

    io::Output& output_;
    GameSeparator separator_;
    std::size_t documents_ = 0;
    std::string encoding_;  // of the first document; empty for UTF-8
    bool has_text_ = false;
    bool told_loss_ = false;
    bool lost_bytes_ = false;
    bool kept_utf8_ = false;
};

}  // namespace

std::unique_ptr<Rewriter> joining_rewriter(Context& context) {
    return std::make_unique<JoiningRewriter>(context);
}

}  // namespace movetext::tools

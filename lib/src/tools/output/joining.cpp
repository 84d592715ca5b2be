#include <fmt/format.h>

#include <optional>
#include <utility>

#include "io/encoding/chinese.hpp"
#include "io/encoding/code_pages.hpp"
#include "io/encoding/detector.hpp"
#include "syntax/characters.hpp"
#include "syntax/gaps.hpp"
#include "text/unicode.hpp"
#include "tools/output/rewriter.hpp"
#include "tools/output/seams.hpp"

namespace movetext::tools {
namespace {

class JoiningRewriter final : public Rewriter {
public:
    explicit JoiningRewriter(Context& context)
        : Rewriter{context}, output_{context.open_output(Holds::text)}, seams_{context} {}

    void write(const Revision& revision) override {
        const pipeline::Batch& batch = revision.batch();
        if (batch.first) begin_document();
        report_loss(batch);
        const std::size_t start = syntax::skip_blanks(batch.text, 0);
        if (start < batch.text.size() && !std::exchange(has_text_, true)) begin_text(batch, start);
        if (in_first_document()) {
            output_.write(revision.opening());
            note_encoding(batch);
        } else if (!text::is_ascii(batch.text)) {
            mixed_ |= batch.stretches.empty() || batch.stretches.back().encoding != detected_;
        }
        if (revision.withheld()) return;
        const bool whole = context_.settings.shard.count == 1;  // or else the text holds other shards' games
        for (const Revision::Piece& piece : revision.pieces()) {
            if (piece.oversized || (!whole && !piece.is_game)) continue;
            if (!whole && !batch.decoded) write_seam(seams_.before(revision.text_of(piece)));
            write_piece(revision, piece, whole);
            if (!whole) write_seam(batch.decoded ? "\n" : "\n\n");
        }
    }

    void append(std::string_view text) override {
        const bool undecoded = in_first_document() && (encoding_.empty() || encoding_ == io::western);
        undecoded ? output_.write(text) : write_recoded(text);
    }

    int finish(const pipeline::Tally& tally) override {
        report_uncarried(context_, tally);
        if (kept_utf8_)
            context_.note(fmt::format("text that would not read back from {} is written in UTF-8", encoding_));
        const int status = context_.finish(tally);
        return lost_bytes_ ? 2 : status;
    }

private:
    bool in_first_document() const { return documents_ == 1; }

    void begin_document() {
        ++documents_;
        has_text_ = told_loss_ = false;
    }

    /// Text of one format behind text of another would read back as no game.
    void begin_text(const pipeline::Batch& batch, std::size_t start) {
        const std::string_view format = !batch.decoded             ? "PGN"
                                        : batch.text[start] == '[' ? "a JSON array"
                                                                   : "JSON Lines";
        if (format_.empty()) format_ = format;
        if (format != format_) {
            throw UsageError{fmt::format("{} is {}, and cannot follow {} in one output; pgn-convert joins formats",
                                         text::printable(batch.origin.name), format, format_)};
        }
        if (in_first_document() || context_.settings.shard.count > 1) return;
        write_seam(seams_.before(batch.decoded ? "" : batch.text));
    }

    void note_encoding(const pipeline::Batch& batch) {
        if (!batch.stretches.empty()) {
            detected_ = batch.stretches.back().encoding;
            // GB18030 has every character, but spells the others in a way that nothing detects.
            encoding_ = detected_ == io::gbk ? "GBK" : detected_;
        } else if (encoding_.empty() && !text::is_ascii(batch.text) && !std::exchange(met_accents_, true)) {
            if (!text::is_utf8(batch.text)) encoding_ = io::western;
        }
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
        seams_.follow(text, piece.is_game && !revision.batch().decoded);
    }

    void write_seam(std::string_view text) {
        write_recoded(text);
        seams_.follow(text, false);
    }

    /// The tools find the encoding game by game, so one that stays in UTF-8 still reads back rightly.
    void write_recoded(std::string_view text) {
        const std::string utf8 = text::as_utf8(text);
        std::optional<std::string> bytes = io::encode(utf8, encoding_);
        if (bytes && mixed_ && !would_read_back(*bytes)) bytes.reset();
        kept_utf8_ |= !bytes;
        output_.write(bytes ? *bytes : utf8);
    }

    /// GBK has an è too, but nobody would take it for GBK in a French name.
    bool would_read_back(std::string_view bytes) const {
        return detected_.empty() || detected_.starts_with("UTF") || text::is_ascii(bytes) ||
               io::encoding_alone(bytes) == detected_;
    }

    void report_loss(const pipeline::Batch& batch) {
        if (batch.lost_in.empty() || std::exchange(told_loss_, true)) return;
        context_.say(fmt::format("{}: bytes that mean nothing in {} could not be carried over", batch.origin.name,
                                 batch.lost_in));
        lost_bytes_ = true;
    }

    io::Output& output_;
    Seams seams_;
    std::size_t documents_ = 0;
    std::string_view format_;
    std::string encoding_;  // of the first document; empty for UTF-8
    std::string detected_;  // the name under which it was read, unless it needed no decoding
    bool mixed_ = false;    // a later document is in another
    bool met_accents_ = false;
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

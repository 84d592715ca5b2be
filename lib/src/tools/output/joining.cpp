#include <fmt/format.h>

#include <optional>
#include <utility>

#include "io/encoding/encoding.hpp"
#include "text/unicode.hpp"
#include "tools/output/rewriter.hpp"

namespace movetext::tools {
namespace {

class JoiningRewriter final : public Rewriter {
public:
    explicit JoiningRewriter(Context& context) : Rewriter{context}, output_{context.open_output()} {}

    void begin_batch(const Revision& revision) override {
        if (revision.batch().first) begin_document();
        for (const io::Stretch& stretch : revision.batch().stretches) note(stretch, revision.batch());
    }

    void write(const Revision& revision, const Revision::Piece& piece) override {
        std::string_view text = revision.text_of(piece);
        if (in_first_document())
            return revision.is_plain() ? output_.write(text) : output_.write(revision.new_bytes(piece));
        const bool opens_file = revision.batch().first && piece.span.begin == 0;
        if (opens_file && text.starts_with(text::byte_order_mark)) text.remove_prefix(text::byte_order_mark.size());
        insert(text);
    }

    /// A game that stays in UTF-8 still reads back rightly.
    void insert(std::string_view text) override {
        const std::string utf8 = text::as_utf8(text);
        const std::optional<std::string> bytes = io::encode(utf8, encoding_);
        kept_utf8_ |= !bytes;
        output_.write(bytes ? *bytes : utf8);
    }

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
        told_loss_ = false;
    }

    void note(const io::Stretch& stretch, const pipeline::Batch& batch) {
        if (in_first_document() && !stretch.encoding.empty()) encoding_ = stretch.encoding;
        if (!stretch.lossy || std::exchange(told_loss_, true)) return;
        context_.say(fmt::format("{}: bytes that mean nothing in {} could not be carried over", batch.origin.name,
                                 stretch.encoding));
        lost_bytes_ = true;
    }

    io::Output& output_;
    std::size_t documents_ = 0;
    std::string encoding_;  // of the first document; empty for UTF-8
    bool told_loss_ = false;
    bool lost_bytes_ = false;
    bool kept_utf8_ = false;
};

}  // namespace

std::unique_ptr<Rewriter> joining_rewriter(Context& context) {
    return std::make_unique<JoiningRewriter>(context);
}

}  // namespace movetext::tools

#include "tools/output/rewriter.hpp"

#include <algorithm>
#include <optional>

#include "io/encoding/encoding.hpp"
#include "text/unicode.hpp"
#include "tools/output/patch.hpp"

namespace movetext::tools {
namespace {

class PatchRewriter final : public Rewriter {
public:
    explicit PatchRewriter(Context& context) : Rewriter{context}, output_{context.open_output(Holds::report)} {}

    void write(const Revision& revision) override {
        const pipeline::Batch& batch = revision.batch();
        if (batch.decoded)
            throw UsageError{text::printable(batch.origin.name) + " is not PGN or PDN, so no patch would fit it"};
        if (batch.first || !patch_) patch_.emplace(io::without_compression(batch.origin.name));
        for (const Revision::Piece& piece : revision.pieces()) {
            const std::string old_bytes = revision.old_bytes(piece);
            piece.change ? patch_->change(old_bytes, revision.new_bytes(piece)) : patch_->keep(old_bytes);
        }
        output_.write(patch_->take_ready());
    }

    void append(std::string_view text) override {
        if (patch_) patch_->change("", encoded(text));
    }

    void end_document() override {
        patch_->finish();
        output_.write(patch_->take_ready());
    }

private:
    io::Output& output_;
    std::optional<Patch> patch_;
};

void check_in_place(const Context& context, const RewriteOptions& options) {
    const auto& paths = context.settings.paths;
    if (options.diff) throw UsageError{"--in-place cannot be used with --diff"};
    if (!context.output_path.empty()) throw UsageError{"--in-place cannot be used with -o"};
    if (context.settings.shard.count > 1) throw UsageError{"--in-place cannot be used with --shard"};
    if (paths.empty() || std::count(paths.begin(), paths.end(), "-") > 0)
        throw UsageError{"--in-place needs files; it cannot change standard input"};
}

}  // namespace

void Rewriter::take(const Revision& revision, const std::function<void()>& conclude) {
    const pipeline::Batch& batch = revision.batch();
    if (batch.first) document_encoding_.clear();
    for (const io::Stretch& stretch : batch.stretches) {
        if (!stretch.encoding.empty()) document_encoding_ = stretch.encoding;
    }
    write(revision);
    if (!batch.last) return;
    if (conclude) conclude();
    end_document();
}

std::string Rewriter::encoded(std::string_view text) const {
    const auto bytes = document_encoding_.empty() ? std::nullopt : io::encode(text::as_utf8(text), document_encoding_);
    return bytes.value_or(std::string{text});
}

std::unique_ptr<Rewriter> Rewriter::make(Context& context, const RewriteOptions& options) {
    context.settings.stop_early = false;
    context.settings.as_pgn = true;
    if (!options.in_place) return options.diff ? std::make_unique<PatchRewriter>(context) : joining_rewriter(context);
    check_in_place(context, options);
    return in_place_rewriter(context);
}

}  // namespace movetext::tools

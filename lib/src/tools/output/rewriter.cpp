#include "tools/output/rewriter.hpp"

#include <algorithm>
#include <optional>

#include "formats/pgn/tags.hpp"
#include "io/encoding/encoding.hpp"
#include "syntax/characters.hpp"
#include "text/unicode.hpp"
#include "tools/output/game_text.hpp"
#include "tools/output/unified_diff.hpp"

namespace movetext::tools {
namespace {

class DiffRewriter final : public Rewriter {
public:
    explicit DiffRewriter(Context& context) : Rewriter{context}, output_{context.open_output()} {}

    void write(const Revision& revision) override {
        const pipeline::Batch& batch = revision.batch();
        if (batch.first || !diff_) diff_.emplace(io::without_compression(batch.origin.name));
        for (const Revision::Piece& piece : revision.pieces()) {
            const std::string old_bytes = revision.old_bytes(piece);
            piece.change ? diff_->change(old_bytes, revision.new_bytes(piece)) : diff_->keep(old_bytes);
        }
        output_.write(diff_->take_ready());
    }

    void append(std::string_view text) override {
        if (diff_) diff_->change("", encoded(text));
    }

    void end_document() override {
        diff_->finish();
        output_.write(diff_->take_ready());
    }

private:
    io::Output& output_;
    std::optional<UnifiedDiff> diff_;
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

bool Rewriter::can_take(const pipeline::Batch& batch) const {
    if (joins_ || !batch.decoded) return true;
    const std::string why =
        batch.origin.name + " is not PGN or PDN, so it cannot be changed; -o writes its games to a new file";
    if (!batch.origin.from_folder) throw UsageError{text::printable(why)};
    if (batch.first) context_.say(why);
    return false;
}

void Rewriter::keep_games_apart(Revision& revision) {
    if (revision.batch().first) game_is_open_ = false;
    for (std::size_t index = 0; index < revision.pieces().size(); ++index) {
        const Revision::Piece& piece = revision.pieces()[index];
        const bool changed = piece.change.has_value();
        disturbed_ |= changed;
        const std::string_view next = revision.text_of(piece);
        const bool has_words = (game_is_open_ || piece.is_game) && syntax::skip_blanks(next, 0) < next.size();
        std::string between;
        if (game_is_open_ && disturbed_ && has_words && !guard_.parts("", next))
            between = LineEnd::of(revision.batch().text).adapt(guard_.before(next));
        if (!between.empty()) game_is_open_ = false;
        if (piece.is_game && has_words) {
            game_is_open_ = !piece.sealed;
            disturbed_ = changed;
        }
        if (game_is_open_) guard_.follow(next, piece.is_game && has_words);
        if (!between.empty()) revision.prefix(index, between);
    }
}

std::vector<std::string> Rewriter::check_names(const query::TagWatch& names) {
    std::vector<std::string> doubts = names.remarks(formats::is_well_known_tag);
    if (!doubts.empty()) context_.outputs.spare_inputs("the command names a tag that no game has");
    return doubts;
}

void Rewriter::take(Revision& revision, const std::function<void()>& conclude) {
    const pipeline::Batch& batch = revision.batch();
    if (!can_take(batch)) return;
    if (!revision.obstacle().empty()) context_.outputs.refuse(batch.origin.path, revision.obstacle());
    if (context_.settings.shard.count == 1) keep_games_apart(revision);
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
    if (options.in_place) check_in_place(context, options);
    auto rewriter = options.in_place ? in_place_rewriter(context)
                    : options.diff   ? std::make_unique<DiffRewriter>(context)
                                     : joining_rewriter(context);
    rewriter->joins_ = options.joins();
    return rewriter;
}

}  // namespace movetext::tools

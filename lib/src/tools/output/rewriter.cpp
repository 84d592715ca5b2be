#include "tools/output/rewriter.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "formats/pgn/tags.hpp"
#include "io/encoding/encoding.hpp"
#include "syntax/characters.hpp"
#include "text/unicode.hpp"
#include "tools/output/game_text.hpp"
#include "tools/output/unified_diff.hpp"
#include "tools/writing.hpp"

namespace movetext::tools {
namespace {

class DiffRewriter final : public Rewriter {
public:
    explicit DiffRewriter(Context& context) : Rewriter{context}, output_{context.open_output()} {}

    void begin_batch(const Revision& revision) override {
        const pipeline::Batch& batch = revision.batch();
        if (batch.first || !diff_) diff_.emplace(io::without_compression(batch.origin.name));
    }

    void write(const Revision& revision, const Revision::Piece& piece) override {
        const std::string old_bytes = revision.old_bytes(piece);
        piece.change ? diff_->change(old_bytes, revision.new_bytes(piece)) : diff_->keep(old_bytes);
        output_.write(diff_->take_ready());
    }

    void insert(std::string_view text) override { diff_->change("", encoded(text)); }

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

void Rewriter::keep_apart(std::string_view text, Part part) {
    const std::size_t start = upset_ == Upset::none ? text.size() : syntax::skip_blanks(text, 0);
    if (start < text.size()) {
        const std::string between =
            separator_.before(text.substr(part == Part::text ? 0 : start), part, upset_ == Upset::moved);
        if (!between.empty()) insert(line_end_.adapt(between));
        separator_.follow(between, Part::text);
    }
    separator_.follow(text, part);
}

void Rewriter::append(std::string_view text, Part part) {
    const std::string_view blanks = text.substr(0, syntax::skip_blanks(text, 0));
    upset_ = Upset::moved;
    for (const auto& [words, kind] : {std::pair{blanks, Part::text}, std::pair{text.substr(blanks.size()), part}}) {
        keep_apart(words, kind);
        if (!words.empty()) insert(words);
    }
}

void Rewriter::pass_on(const Revision& revision, const Revision::Piece& piece) {
    const std::string_view text = revision.text_of(piece);
    const bool in_shard = context_.settings.shard.count > 1;
    // In a shard, the text between its games holds those of the others.
    if (joins_ && (piece.oversized || (in_shard && !piece.is_game()))) {
        if (piece.span.size() > 0) upset_ = Upset::moved;
        return;
    }
    if (piece.change) upset_ = std::max(upset_, Upset::changed);
    keep_apart(text, piece.part);
    write(revision, piece);
    if (piece.is_game() && !text.empty()) upset_ = piece.change ? Upset::changed : Upset::none;
    if (piece.is_game() && joins_ && in_shard) append("\n\n", Part::text);
}

std::vector<std::string> Rewriter::check_names(const query::TagWatch& names) {
    std::vector<std::string> doubts = names.remarks(formats::is_well_known_tag);
    if (!doubts.empty()) context_.outputs.spare_inputs("the command names a tag that no game has");
    return doubts;
}

void Rewriter::take(const Revision& revision, const std::function<void(std::size_t)>& after_game,
                    const std::function<void()>& conclude) {
    const pipeline::Batch& batch = revision.batch();
    if (!can_take(batch)) return;
    if (!revision.obstacle().empty()) context_.outputs.refuse(batch.origin.path, revision.obstacle());
    if (batch.first) {
        document_encoding_.clear();
        line_end_ = LineEnd::of(batch.text);
        if (!joins_) separator_.follow("\n", Part::sealed_game);  // as good as the start of a file
        upset_ = joins_ && std::exchange(has_begun_, true) ? Upset::moved : Upset::none;
    }
    for (const io::Stretch& stretch : batch.stretches) {
        if (!stretch.encoding.empty()) document_encoding_ = stretch.encoding;
    }
    begin_batch(revision);
    for (std::size_t index = 0; index < revision.pieces().size(); ++index) {
        pass_on(revision, revision.pieces()[index]);
        if (after_game && index % 3 == 2) after_game(index / 3);
    }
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
    if (options.joins()) require_name_of_pgn(context.output_path);
    auto rewriter = options.in_place ? in_place_rewriter(context)
                    : options.diff   ? std::make_unique<DiffRewriter>(context)
                                     : joining_rewriter(context);
    rewriter->joins_ = options.joins();
    return rewriter;
}

}  // namespace movetext::tools

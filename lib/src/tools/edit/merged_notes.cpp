#include "tools/edit/merged_notes.hpp"

#include <utility>

#include "formats/pgn/movetext.hpp"
#include "record/foreign_commands.hpp"
#include "record/strip.hpp"

namespace movetext::edit {
namespace {

/// For its braces, and a move number after it.
constexpr std::size_t bytes_round_comment = 20;

/// Without clocks and evaluations, in any program's form.
std::vector<std::string> prose_of(const record::Game& game, const std::string& comment) {
    if (comment.starts_with(formats::own_line_mark)) return {comment};
    if (record::lone_clock(comment)) return {};
    record::Game alone;
    alone.variant = game.variant;
    alone.nodes = {alone.make_node(record::Node::Kind::comment, comment)};
    record::strip(alone, {.clocks = true, .evals = true});
    return record::split_commands(alone.comments({alone.nodes})).prose;
}

void keep_if_agreed(std::optional<std::int64_t>& kept, bool& differ, std::optional<std::int64_t> time) {
    differ |= kept && time && kept != time;
    kept = differ ? std::nullopt : kept ? kept : time;
}

}  // namespace

std::size_t MergedNotes::add(const record::Game& game, std::vector<std::string> comments, games::Side mover) {
    std::size_t bytes = 0;
    if (written_.empty()) {
        for (const std::string& comment : comments) bytes += comment.size() + bytes_round_comment;
        written_ = std::move(comments);
    } else if (comments != written_) {
        if (!std::exchange(mixed_, true)) bytes = mix(game, written_, mover);
        bytes += mix(game, comments, mover);
    }
    return bytes;
}

std::size_t MergedNotes::mix(const record::Game& game, const std::vector<std::string>& comments, games::Side mover) {
    std::size_t bytes = 0;
    const auto add_new = [&](const std::vector<std::string>& texts, char kind, std::vector<std::string>& kept) {
        for (const std::string& text : texts) {
            if (!known_.insert(kind + text).second) continue;
            kept.push_back(text);
            bytes += text.size() + bytes_round_comment;
        }
    };
    for (const std::string& comment : comments) add_new(prose_of(game, comment), '{', sum_.prose);
    const record::Commentary said = record::commentary_of(game, comments, mover);
    add_new(said.arrows, '>', sum_.arrows);
    add_new(said.squares, '#', sum_.squares);
    keep_if_agreed(sum_.clock, clocks_differ_, said.clock);
    keep_if_agreed(sum_.elapsed, times_differ_, said.elapsed);
    if (said.evaluation && (!sum_.evaluation || said.evaluation->depth > sum_.evaluation->depth))
        sum_.evaluation = said.evaluation;
    return bytes;
}

}  // namespace movetext::edit

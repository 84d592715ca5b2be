#include "record/foreign_commands.hpp"

#include <algorithm>
#include <cstdlib>

#include "record/engine_comments.hpp"
#include "record/time_control.hpp"
#include "text/strings.hpp"

namespace movetext::record {
namespace {

/// A time that was broken over two lines, or that has a decimal comma.
std::optional<std::int64_t> loose_time(std::string_view value) {
    std::string time{value};
    if (const std::size_t space = time.find(' '); space != std::string::npos) {
        if (std::count(time.begin(), time.end(), ':') != 2) return std::nullopt;
        time.erase(space, 1);
    }
    std::replace(time.begin(), time.end(), ',', '.');
    return parse_time(time);
}

std::optional<std::int64_t> clock_of_side(std::string_view value, games::Side side) {
    for (const std::string_view clock : text::words(value)) {
        if (text::to_lower(clock[0]) == (side == games::Side::white ? 'w' : 'b')) return loose_time(clock.substr(1));
    }
    return std::nullopt;
}

std::optional<Evaluation> loose_evaluation(std::string_view written) {
    std::string value{written};
    if (value.starts_with("-#") || value.starts_with("+#")) std::swap(value[0], value[1]);
    const std::size_t mark = value.find_first_of(",/");
    const auto depth = mark == std::string::npos ? std::nullopt : text::parse_count(value.substr(mark + 1));
    if (mark != std::string::npos && !depth) return std::nullopt;
    auto evaluation = parse_evaluation(value.substr(0, mark));
    if (!evaluation) return std::nullopt;
    evaluation->depth = depth;
    if (!depth || value[mark] != ',' || evaluation->mate) return evaluation;
    // ChessBase counts centipawns, and has codes of its own for mates above these.
    constexpr int highest_score = 20'000;
    evaluation->value /= 100;
    const bool decimal_comma = value.size() > mark + 2 && value[mark + 1] == '0';
    return decimal_comma || std::abs(evaluation->value) > highest_score ? std::nullopt : evaluation;
}

void take_foreign_command(std::string_view command, games::Side mover, Commentary& commentary) {
    const std::size_t size = std::min(command.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), command.size());
    const std::string_view name = command.substr(0, size);
    const std::string_view value = text::trim(command.substr(size));
    if (value.empty()) return;
    if (name == "clk" || name == "clock")
        fill_in(commentary.clock, text::is_letter(value[0]) ? clock_of_side(value, mover) : loose_time(value));
    if (name == "emt") fill_in(commentary.elapsed, loose_time(value));
    if (name == "eval") fill_in(commentary.evaluation, loose_evaluation(value));
    if (name == "cal") take_marks(value, commentary.arrows);
    if (name == "csl") take_marks(value, commentary.squares);
}

/// Whether a clock such as `1:30` gives hours and minutes in this game. It does if the first clock is then near the
/// time that TimeControl allows.
bool short_clocks_give_hours(const Game& game) {
    const auto control = TimeControl::parse(game.tag("TimeControl").value_or(""));
    if (!control) return false;
    const Commentary first = first_clocked_comment(game);
    // The two readings differ by a factor of 60, and 8 is about halfway.
    return first.clock && first.short_clock && static_cast<double>(*first.clock) / 1000 * 8 < control->base;
}

}  // namespace

void add_foreign_commands(Commentary& commentary, games::Side mover) {
    for (const std::string_view prose : commentary.prose) {
        read_engine_comment(prose, mover, commentary);
        for (std::size_t open = prose.find("[%"); open != std::string_view::npos;) {
            const std::size_t end = prose.find_first_of("[]", open + 1);
            if (end == std::string_view::npos) break;
            if (prose[end] == ']') take_foreign_command(prose.substr(open + 2, end - open - 2), mover, commentary);
            open = prose.find("[%", end);
        }
    }
}

Commentary first_clocked_comment(const Game& game) {
    constexpr std::size_t nodes_searched = 32;
    for (const Node& node : std::span{game.nodes}.first(std::min(game.nodes.size(), nodes_searched))) {
        if (node.kind != Node::Kind::comment || !node.played) continue;
        const std::string comment = game.text(node);
        if (Commentary first = split_commands({&comment, 1}); first.clock) return first;
    }
    return {};
}

Commentary commentary_of(const Game& game, std::span<const std::string> comments, games::Side mover) {
    Commentary commentary = split_commands(comments);
    if (commentary.short_clock && short_clocks_give_hours(game)) *commentary.clock *= 60;
    add_foreign_commands(commentary, mover);
    return commentary;
}

}  // namespace movetext::record

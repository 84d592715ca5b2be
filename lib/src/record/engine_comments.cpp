#include "record/engine_comments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

#include "text/strings.hpp"

namespace movetext::record {
namespace {

/// A comment opens with one of the first forms, and then it or its rest may be a list of the keyed ones.
///   S  the mover's score in pawns: +0.65, or -M6 in half-moves     W  the same for White, with any decimals
///   C  the mover's score in centipawns: 65, or -M3 in moves        D  the depth
///   T  the time used, and L the time left, in seconds or h:mm:ss   U, R  the same two in milliseconds
///   F  the time used, with decimals                                N  any number
constexpr std::string_view opening_forms[] = {
    "S/D Ts",     // cutechess, fastchess, CCRL
    "S/D T",      // XBoard, Arena
    "S/D",        // XBoard
    "S D/N U N",  // OpenBench
    "C/D Ums",    // c-chess-cli
    "Fs",         // cutechess, for a move without a score; `1990s` would be prose
};
constexpr std::string_view keyed_forms[] = {
    "wv=W", "d=D",   "mt=U", "mt=T", "tl=R",  // TCEC, whose early seasons have h:mm:ss
    "tl=L", "tl=Ls",                          // fastchess
};

/// Only the values that were written are set.
struct Readings {
    std::optional<Evaluation> movers_score;
    std::optional<Evaluation> whites_score;
    std::optional<int> depth;
    std::optional<std::int64_t> elapsed;
    std::optional<std::int64_t> clock;
};

/// Takes a number from the front, with its sign, mate mark, colons and decimals. A decimal comma becomes a point.
std::string take_number(std::string_view& rest) {
    std::size_t size = rest.starts_with('+') || rest.starts_with('-') ? 1 : 0;
    size += rest.substr(size).starts_with('M') || rest.substr(size).starts_with('#') ? 1 : 0;
    const auto is_digit_at = [&](std::size_t at) { return at < rest.size() && text::is_digit(rest[at]); };
    while (is_digit_at(size) ||
           (is_digit_at(size + 1) && (rest[size] == '.' || rest[size] == ',' || rest[size] == ':')))
        ++size;
    std::string number{rest.substr(0, size)};
    std::ranges::replace(number, ',', '.');
    rest.remove_prefix(size);
    return number;
}

std::optional<Evaluation> score_of(std::string_view number, char kind) {
    constexpr int xboard_mate = 100'000;  // plus the number of moves
    const int sign = number.starts_with('-') ? -1 : 1;
    const std::string_view size = number.substr(number.starts_with('-') || number.starts_with('+') ? 1 : 0);
    if (size.starts_with('M') || size.starts_with('#')) {
        const auto count = text::parse_count(size.substr(1));
        if (!count) return std::nullopt;
        return Evaluation{true, sign * (kind == 'C' || size[0] == '#' ? *count : (*count + 1) / 2)};
    }
    if (kind == 'C') {
        const auto centipawns = text::parse_count(size);
        return centipawns ? std::optional{Evaluation{false, sign * *centipawns}} : std::nullopt;
    }
    if (kind == 'S' && (size.size() < 4 || size[size.size() - 3] != '.')) return std::nullopt;
    const auto score = parse_evaluation(number);
    const int beyond = score ? std::abs(score->value) - xboard_mate : 0;
    return beyond > 0 && beyond < 1000 ? Evaluation{true, sign * beyond} : score;
}

bool take_field(char kind, std::string_view& rest, Readings& readings) {
    const std::string number = take_number(rest);
    switch (kind) {
        case 'S':
        case 'C': return (readings.movers_score = score_of(number, kind)).has_value();
        case 'W': return (readings.whites_score = score_of(number, kind)).has_value();
        case 'D': return (readings.depth = text::parse_count(number)).has_value();
        case 'F': return number.find('.') != std::string::npos && (readings.elapsed = parse_time(number));
        case 'T': return (readings.elapsed = parse_time(number)).has_value();
        case 'L': return (readings.clock = parse_time(number)).has_value();
        case 'U': return (readings.elapsed = text::parse_count(number)).has_value();
        case 'R': return (readings.clock = text::parse_count(number)).has_value();
        default: return !number.empty();
    }
}

/// If one of the forms fits the front of `rest` as far as a comma, a bracket or the end, takes that much.
std::optional<Readings> take_form(std::span<const std::string_view> forms, std::string_view& rest) {
    for (const std::string_view form : forms) {
        Readings readings;
        std::string_view left = rest;
        const bool fits = std::ranges::all_of(form, [&](char part) {
            if (text::is_upper(part)) return take_field(part, left, readings);
            if (!left.starts_with(part)) return false;
            left.remove_prefix(1);
            return true;
        });
        if (!fits || !(left.empty() || left.starts_with(',') || left.starts_with(" ["))) continue;
        rest = text::trim(left.substr(left.empty() ? 0 : 1));
        return readings;
    }
    return std::nullopt;
}

/// CCRL and Arena put the moves that were expected in front, in parentheses.
std::optional<Readings> take_opening(std::string_view& rest) {
    std::string_view left = rest.starts_with('(') ? text::trim(rest.substr(rest.find(')') + 1)) : rest;
    if (left.empty() || !(text::is_digit(left[0]) || left[0] == '+' || left[0] == '-' || left[0] == 'M'))
        return std::nullopt;
    const auto readings = take_form(opening_forms, left);
    if (readings) rest = left;
    return readings;
}

Readings read_keyed(std::string_view item) {
    item = text::trim(item);
    return take_form(keyed_forms, item).value_or(Readings{});
}

}  // namespace

void read_engine_comment(std::string_view prose, games::Side mover, Commentary& commentary) {
    Readings all = take_opening(prose).value_or(Readings{});
    if (prose.find('=') != std::string_view::npos) {
        for (const std::string_view item : text::split(prose, ',')) {
            const Readings one = read_keyed(item);
            fill_in(all.whites_score, one.whites_score);
            fill_in(all.depth, one.depth);
            fill_in(all.elapsed, one.elapsed);
            fill_in(all.clock, one.clock);
        }
    }
    if (all.movers_score && mover == games::Side::black) all.movers_score->value *= -1;
    fill_in(all.whites_score, all.movers_score);
    if (all.whites_score) all.whites_score->depth = all.depth;
    fill_in(commentary.evaluation, all.whites_score);
    fill_in(commentary.elapsed, all.elapsed);
    fill_in(commentary.clock, all.clock);
}

std::string strip_engine_comment(std::string_view prose, bool clocks, bool evals) {
    std::vector<std::string> kept;
    std::string commands;
    std::string_view rest = prose;
    const Readings opening = take_opening(rest).value_or(Readings{});
    const auto& score = opening.movers_score;
    bool changed = (clocks && opening.elapsed) || (evals && score);
    if (!changed) {
        rest = prose;
    } else if (score && !evals) {
        const int size = std::abs(score->value);
        const std::string value = score->mate
                                      ? fmt::format("M{}", score->value < 0 ? 2 * size : std::max(2 * size - 1, 0))
                                      : fmt::format("{}.{:02}", size / 100, size % 100);
        kept.push_back(fmt::format("{}{}/{}", score->value < 0 ? '-' : '+', value, opening.depth.value_or(0)));
    } else if (!clocks) {
        write_commands({.elapsed = opening.elapsed}, commands);
    }
    const bool scored = rest.find("wv=") != std::string_view::npos;
    std::string others;
    for (const std::string_view item : text::split(rest, ',')) {
        const Readings one = read_keyed(item);
        const bool dropped =
            (clocks && (one.clock || one.elapsed)) || (evals && (one.whites_score || (one.depth && scored)));
        changed |= dropped;
        if (!dropped) others.append(others.empty() ? "" : ",").append(item);
    }
    if (!changed) return std::string{prose};
    if (!text::trim(others).empty()) kept.emplace_back(text::trim(others));
    return text::join(kept, ", ") + " " + commands;
}

}  // namespace movetext::record

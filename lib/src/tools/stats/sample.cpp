#include "tools/stats/sample.hpp"

#include <cmath>

#include "query/fields.hpp"
#include "syntax/results.hpp"
#include "text/strings.hpp"

namespace movetext::stats {
namespace {

using games::Side;
using syntax::Outcome;

/// Also reads the signs of a game that was not played: `+/-`, `-:+`, `-/-`.
Outcome outcome_or_forfeit(std::string_view result) {
    if (const auto outcome = syntax::outcome_of(result)) return *outcome;
    if (result.size() < 2 || result.find_first_not_of("+-=/: ") != std::string_view::npos) return Outcome::open;
    const std::string ends{result.front(), result.back()};
    if (ends == "+-") return Outcome::first_wins;
    if (ends == "-+") return Outcome::second_wins;
    if (ends == "==") return Outcome::draw;
    return ends == "--" ? Outcome::both_lose : Outcome::open;
}

Winner as_winner(Side side) {
    return side == Side::white ? Winner::white : Winner::black;
}

std::string if_known(std::optional<std::string_view> value) {
    return value && !query::is_unknown(*value) ? std::string{*value} : "";
}

std::optional<int> rating_of(const record::Game& game, Side side) {
    constexpr int highest_rating = 4999;
    for (const std::string_view suffix : {"Elo", "Rating"}) {
        const int rating = text::parse_count(query::side_tag(game, side, suffix).value_or("")).value_or(0);
        if (rating > 0 && rating <= highest_rating) return rating;
    }
    return std::nullopt;
}

}  // namespace

Winner winner_of(std::string_view result, Side first_mover) {
    switch (outcome_or_forfeit(result)) {
        case Outcome::first_wins: return as_winner(first_mover);
        case Outcome::second_wins: return as_winner(~first_mover);
        case Outcome::draw: return Winner::draw;
        case Outcome::both_lose: return Winner::neither;
        default: return Winner::open;
    }
}

Sample Sample::of(const record::Game& game) {
    return {.variant = game.variant,
            .valid = game.valid,
            .plies = static_cast<int>(game.plies),
            .winner = winner_of(game.result, game.variant != nullptr ? game.variant->first_mover : Side::white),
            .ending = game.ending ? game.ending->name : "",
            .year = query::year_of(game),
            .event = if_known(query::tag_value(game, "Event")),
            .players = {if_known(query::side_tag(game, Side::white)), if_known(query::side_tag(game, Side::black))},
            .ratings = {rating_of(game, Side::white), rating_of(game, Side::black)}};
}

double Sample::points(Side side) const {
    const double win = variant != nullptr ? variant->win_points : 1;
    if (winner == Winner::draw) return win / 2;
    return winner == as_winner(side) ? win : 0;
}

void Score::add(const Sample& sample, Side side) {
    points += sample.points(side);
    if (sample.winner == Winner::open) {
        ++unfinished;
    } else if (sample.winner == Winner::draw) {
        ++draws;
    } else {
        ++(sample.winner == as_winner(side) ? wins : losses);
    }
}

std::optional<double> Score::percent() const {
    const std::uint64_t finished = wins + draws + losses;
    if (finished == 0) return std::nullopt;
    return std::round(500 * static_cast<double>(2 * wins + draws) / static_cast<double>(finished)) / 10;
}

}  // namespace movetext::stats

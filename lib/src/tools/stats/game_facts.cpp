#include "tools/stats/game_facts.hpp"

#include <algorithm>

#include "query/fields/fields.hpp"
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

std::string if_known(std::optional<std::string_view> value) {
    return value && !record::is_unknown(*value) ? std::string{*value} : "";
}

std::optional<int> rating_of(const record::Game& game, Side side) {
    constexpr int highest_rating = 4999;
    for (const std::string_view suffix : {"Elo", "Rating"}) {
        const int rating = text::parse_count(query::side_tag(game, side, suffix).value_or("")).value_or(0);
        if (rating > 0 && rating <= highest_rating) return rating;
    }
    return std::nullopt;
}

bool names_bye(std::string_view name) {
    const std::string plain = text::lower_case(name);
    const std::size_t begin = std::min(plain.find_first_not_of("-*( "), plain.size());
    const std::string word = plain.substr(begin, plain.find_last_not_of("-*),. ") + 1 - begin);
    return word == "bye" || word == "spielfrei" || word == "exempt" || word == "not paired" || word == "half-point bye";
}

bool is_forfeit(const record::Game& game) {
    if (game.plies > 0 || !game.valid) return false;
    const std::string why = text::lower_case(query::tag_value(game, "Termination").value_or(""));
    const auto says = [&](std::string_view word) { return why.find(word) != std::string::npos; };
    return (!syntax::outcome_of(game.result) && outcome_or_forfeit(game.result) != Outcome::open) ||
           (says("forfeit") && !says("time")) || says("unplayed") || says("default") || says("walkover");
}

std::size_t round_of(const record::Game& game) {
    const std::string_view round = query::tag_value(game, "Round").value_or("");
    return static_cast<std::size_t>(text::parse_count(round.substr(0, round.find('.'))).value_or(0));
}

std::uint64_t beginning_of(const record::Game& game) {
    const record::Moves moves = game.main_line().moves();
    return std::hash<std::string_view>{}(game.start_fen) ^ (moves.empty() ? 0 : (*moves).code());
}

GameFacts::Basis basis_of(const record::Game& game) {
    if (game.naming != record::Naming::inferred) return GameFacts::Basis::name;
    if (game.plies == 0 && game.start_fen.empty()) return GameFacts::Basis::nothing;
    const auto is_doubt = [](const record::Finding& finding) { return finding.code == record::Code::doubtful_variant; };
    return std::any_of(game.findings.begin(), game.findings.end(), is_doubt) ? GameFacts::Basis::later_guess
                                                                             : GameFacts::Basis::first_guess;
}

}  // namespace

Winner winner_of(std::string_view result, Side first_mover) {
    switch (outcome_or_forfeit(result)) {
        case Outcome::first_wins: return as_winner(first_mover);
        case Outcome::second_wins: return as_winner(~first_mover);
        case Outcome::draw: return Winner::draw;
        case Outcome::half_against_none:
        case Outcome::both_lose: return Winner::neither;
        default: return Winner::open;
    }
}

GameFacts GameFacts::of(const record::Game& game) {
    GameFacts facts{.valid = game.valid,
                    .plies = static_cast<int>(game.plies),
                    .ending = game.ending ? game.ending->name : "",
                    .date = query::date_of(game),
                    .event = std::string{game.known_tag("Event")},
                    .result = game.result,
                    .basis = basis_of(game),
                    .forfeit = is_forfeit(game),
                    .round = round_of(game),
                    .beginning = beginning_of(game)};
    facts.set_variant(game.variant);
    for (const Side side : {Side::white, Side::black}) {
        const auto name = query::side_tag(game, side);
        facts.byes[index(side)] = name && game.plies == 0 && names_bye(*name);
        if (!facts.byes[index(side)]) facts.players[index(side)] = if_known(name);
        facts.ratings[index(side)] = rating_of(game, side);
    }
    return facts;
}

void GameFacts::set_variant(const games::Variant* rules) {
    variant = rules;
    winner = winner_of(result, variant != nullptr ? variant->first_mover : Side::white);
}

double GameFacts::points(Side side) const {
    const double win = variant != nullptr ? variant->win_points : 1;
    const bool shared = winner == Winner::draw && !syntax::is_score(result) && result != "1/2-1/2";
    if (const auto given = shared || winner == Winner::neither ? syntax::points_of(result) : std::nullopt) {
        const bool first = side == (variant != nullptr ? variant->first_mover : Side::white);
        return (*given)[first ? 0 : 1] * (shared ? win / 2 : win);  // a special draw shares two points
    }
    if (winner == Winner::draw) return win / 2;
    return winner == as_winner(side) ? win : 0;
}

}  // namespace movetext::stats

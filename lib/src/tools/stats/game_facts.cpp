#include "tools/stats/game_facts.hpp"

#include <fmt/format.h>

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

/// A game counts as played once both sides have moved.
bool is_forfeit(const record::Game& game) {
    const std::string why = text::lower_case(game.known_tag("Termination"));
    const auto says = [&](std::string_view word) { return why.find(word) != std::string::npos; };
    if (says("unplayed") || says("not played") || says("walkover")) return true;
    if (game.plies > 1 || !game.valid) return false;
    return (!syntax::outcome_of(game.result) && outcome_or_forfeit(game.result) != Outcome::open) ||
           (says("forfeit") && !says("time")) || says("default");
}

std::size_t round_of(const record::Game& game) {
    const std::string_view round = game.known_tag("Round");
    return static_cast<std::size_t>(
        text::parse_count(round.substr(0, round.find_first_not_of("0123456789"))).value_or(0));
}

std::shared_ptr<const GameFacts::Guess> guess_of(const record::Game& game) {
    if (game.naming != record::Naming::inferred || game.variant == nullptr) return nullptr;
    if (!may_be_guessed(*game.variant) && (game.plies > 0 || !game.start_fen.empty())) return nullptr;
    GameFacts::Guess guess{std::string{game.start_fen}};
    for (const record::Move move : game.main_line().moves()) guess.moves.push_back(*move.node);
    return std::make_shared<const GameFacts::Guess>(std::move(guess));
}

}  // namespace

std::optional<int> rating_of(const record::Game& game, Side side) {
    constexpr int highest_rating = 4999;
    for (const std::string_view suffix : {"Elo", "Rating"}) {
        const int rating = text::parse_count(game.side_tag(side, suffix).value_or("")).value_or(0);
        if (rating > 0 && rating <= highest_rating) return rating;
    }
    return std::nullopt;
}

std::string period_text(query::Period date) {
    const auto part = [&](int unit) {
        return date.first / unit == date.last / unit ? fmt::format("{:02}", date.first / unit % 100) : "??";
    };
    return fmt::format("{}{}.{}.{}", part(1'000'000), part(10'000), part(100), part(1));
}

bool names_bye(std::string_view name) {
    const std::string plain = text::lower_case(name);
    const std::size_t begin = std::min(plain.find_first_not_of("-*( "), plain.size());
    const std::string word = plain.substr(begin, plain.find_last_not_of("-*),. ") + 1 - begin);
    return word == "bye" || word == "spielfrei" || word == "exempt" || word == "not paired" || word == "half-point bye";
}

bool may_be_guessed(const games::Variant& variant) {
    return variant.named_by_game_type;
}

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
                    .forfeit = is_forfeit(game),
                    .round = round_of(game),
                    .guess = guess_of(game)};
    facts.set_variant(game.variant);
    for (const Side side : {Side::white, Side::black}) {
        const auto name = game.side_tag(side);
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

double GameFacts::share(Side side) const {
    const bool shared = winner == Winner::draw && !syntax::is_score(result) && result != "1/2-1/2";
    if (const auto given = shared || winner == Winner::neither ? syntax::points_of(result) : std::nullopt) {
        const bool first = side == (variant != nullptr ? variant->first_mover : Side::white);
        return (*given)[first ? 0 : 1] / (shared ? 2 : 1);  // a special draw shares two points
    }
    return winner == Winner::draw ? 0.5 : winner == as_winner(side) ? 1 : 0;
}

double GameFacts::points(Side side) const {
    const double part = share(side);
    if (scale == nullptr) return part * (variant != nullptr ? variant->win_points : 1);
    if (part > 0) return winner == as_winner(side) ? scale->win : scale->draw;
    return is_rated() && !byes[index(~side)] ? scale->loss : 0;
}

}  // namespace movetext::stats

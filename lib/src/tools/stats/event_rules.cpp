#include "tools/stats/event_rules.hpp"

#include <algorithm>
#include <optional>

#include "games/position.hpp"

namespace movetext::stats {
namespace {

constexpr std::size_t most_waiting_games = 20'000;

/// The game's moves as the other rules spell them; nothing if those refuse one.
std::optional<std::vector<std::string>> moves_under(const games::Variant& other, const GameFacts& game,
                                                    std::string_view notation = "") {
    std::vector<std::string> spelled;
    const auto& [fen, moves] = *game.guess;
    if (moves.empty() && fen.empty()) return spelled;
    if (other.family != game.variant->family) return std::nullopt;
    const auto own = game.variant->start();
    const auto board = other.start();
    if (!fen.empty() && !(own->set_up(fen) && board->set_up(fen))) return std::nullopt;
    for (const record::Node& move : moves) {
        own->make(move.value, move.signs);
        if (!board->play(own->last_move()).legal()) return std::nullopt;
        spelled.push_back(board->last_move(other.notation(notation).value_or(games::Notation::standard)));
    }
    return spelled;
}

void change_rules(GameFacts& game, const games::Variant& rules, std::string_view notation) {
    const auto moves = game.variant == &rules ? std::nullopt : moves_under(rules, game, notation);
    if (!moves) return;
    game.set_variant(&rules);
    if (game.opening)
        game.opening->assign(moves->begin(), moves->begin() + std::min(std::ssize(*moves), std::ssize(*game.opening)));
    if (game.visit && game.visit->ply < moves->size()) game.visit->san = (*moves)[game.visit->ply];
}

}  // namespace

void EventRules::Event::settle(std::string_view notation) {
    std::ranges::stable_sort(variants, std::greater{}, [](const auto& entry) { return entry.second; });
    const auto fitting = std::ranges::find_if(variants, [&](const auto& entry) {
        return std::ranges::all_of(waiting, [&](const GameFacts* game) {
            return game->variant == entry.first || !game->valid || moves_under(*entry.first, *game);
        });
    });
    for (GameFacts* game : std::exchange(waiting, {})) {
        if (fitting != variants.end()) {
            change_rules(*game, *fitting->first, notation);
        } else if (game->plies == 0 && !variants.empty()) {
            change_rules(*game, *variants.front().first, notation);
        }
        game->guess.reset();
    }
}

void EventRules::add(GameFacts game) {
    if (game.event.empty()) game.guess.reset();
    const bool shows_rules = game.variant != nullptr && !game.variant->is_default && (!game.guess || game.plies > 0);
    if (shows_rules && !game.event.empty()) {
        auto& variants = events_[game.event].variants;
        const auto known = std::ranges::find(variants, game.variant, [](const auto& entry) { return entry.first; });
        // Rules that a record names come before any number of guesses.
        (known != variants.end() ? *known : variants.emplace_back(game.variant, 0)).second +=
            game.guess ? 1 : most_waiting_games;
    }
    if (queue_.empty() && !game.guess) return report_.add(game);
    GameFacts& queued = queue_.emplace_back(std::move(game));
    if (queued.guess) events_[queued.event].waiting.push_back(&queued);
    pass_on(most_waiting_games);
}

void EventRules::finish() {
    pass_on(0);
}

void EventRules::pass_on(std::size_t most_kept) {
    for (; !queue_.empty() && (queue_.size() > most_kept || !queue_.front().guess); queue_.pop_front()) {
        if (queue_.front().guess) events_[queue_.front().event].settle(notation_);
        report_.add(queue_.front());
    }
}

}  // namespace movetext::stats

#include "tools/stats/event_rules.hpp"

#include <algorithm>
#include <span>

#include "games/position.hpp"

namespace movetext::stats {
namespace {

constexpr std::size_t most_waiting_games = 20'000;

bool is_legal_under(const games::Variant& other, const GameFacts& game) {
    const auto& [fen, moves] = *game.guess;
    if (moves.empty() && fen.empty()) return true;
    if (other.family != game.variant->family) return false;
    const auto own = game.variant->start();
    const auto board = other.start();
    if (!fen.empty() && !(own->set_up(fen) && board->set_up(fen))) return false;
    return std::ranges::all_of(moves, [&](const record::Node& move) {
        own->make(move.value, move.signs);
        return board->play(own->last_move()).legal();
    });
}

/// Spells a line from a FEN, or from the usual start, as the other rules do, for as long as they allow it.
void respell(std::span<std::string> line, const std::string& fen, const games::Variant& rules,
             const games::Variant& other, std::string_view notation) {
    const auto own = rules.start();
    const auto board = other.start();
    if (!fen.empty() && !(own->set_up(fen) && board->set_up(fen))) return;
    for (std::string& word : line) {
        const auto words = own->legal_moves(rules.notation(notation).value_or(games::Notation::standard));
        const auto move = std::ranges::find(words, word);
        if (move == words.end()) return;
        own->play_nth(static_cast<std::size_t>(move - words.begin()));
        if (!board->play(own->last_move()).legal()) return;
        word = board->last_move(other.notation(notation).value_or(games::Notation::standard));
    }
}

void change_rules(GameFacts& game, const games::Variant& other, std::string_view notation) {
    const games::Variant& rules = *game.variant;
    if (&rules == &other || !is_legal_under(other, game)) return;
    game.set_variant(&other);
    for (std::vector<std::string>& line : game.openings) respell(line, "", rules, other, notation);
    if (!game.visit) return;
    respell({&game.visit->san, 1}, game.visit->fen, rules, other, notation);
    for (auto& [san, uci] : game.visit->alternatives) respell({&san, 1}, game.visit->fen, rules, other, notation);
}

}  // namespace

void EventRules::Event::settle(std::string_view notation) {
    std::ranges::stable_sort(variants, std::greater{}, [](const auto& entry) { return entry.second; });
    const auto fitting = std::ranges::find_if(variants, [&](const auto& entry) {
        return std::ranges::all_of(waiting, [&](const GameFacts* game) {
            return game->variant == entry.first || !game->valid || is_legal_under(*entry.first, *game);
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

#include "reader/suggestions.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "text/strings.hpp"

namespace movetext::reader {
namespace {

constexpr int farthest_slip = 2;
constexpr std::size_t most_listed = 3;

struct Guess {
    std::size_t move = 0;  ///< its place among the legal moves
    int distance = 0;
    std::size_t reach = 0;
};

std::string_view without_check_sign(std::string_view move) {
    while (move.size() > 1 && (move.back() == '+' || move.back() == '#')) move.remove_suffix(1);
    return move;
}

/// `d5` or `ed` for `exd5`.
bool is_shortened(std::string_view typed, std::string_view move) {
    if (move.size() < 4 || move[1] != 'x' || typed.size() != 2) return false;
    return move.substr(2, 2) == typed || (move[0] == typed[0] && move[2] == typed[1]);
}

std::size_t count_playable(games::Position& position, std::span<const std::string> words) {
    std::size_t count = 0;
    while (count < words.size() && position.play(words[count]).legal()) ++count;
    return count;
}

Guesses best_of(std::vector<Guess> guesses, const std::vector<std::string>& legal, std::size_t most) {
    const auto rank = [](const Guess& guess) { return std::tuple{~guess.reach, guess.distance, guess.move}; };
    std::sort(guesses.begin(), guesses.end(), [&](const Guess& a, const Guess& b) { return rank(a) < rank(b); });
    Guesses best;
    for (const Guess& guess : guesses) {
        best.reach = guesses.front().reach;
        best.ties += guess.reach == best.reach ? 1 : 0;
        const bool rival = guess.reach == best.reach && guess.distance == guesses.front().distance;
        if (best.moves.size() < most && (rival || guess.distance < 0)) best.moves.push_back(legal[guess.move]);
    }
    return best;
}

/// Each legal move's distance from what was typed, in whichever notation comes nearest.
std::vector<int> distances_to(const games::Position& position, const std::vector<std::string>& legal,
                              std::string_view typed, int dialect) {
    std::vector<int> distances(legal.size(), farthest_slip + 1);
    const auto measure = [&](const std::vector<std::string>& words) {
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (is_shortened(typed, words[i])) distances[i] = std::min(distances[i], 1);
            distances[i] =
                std::min(distances[i], typing_distance(without_check_sign(typed), without_check_sign(words[i])));
        }
        return std::any_of(distances.begin(), distances.end(), [](int distance) { return distance <= 1; });
    };
    const games::Variant& variant = position.variant();
    if (dialect > 0) {
        const auto own = variant.notation(variant.dialects[static_cast<std::size_t>(dialect)].code);
        if (own && measure(position.legal_moves(*own))) return distances;
    }
    if (measure(legal) || typed.size() < 4 || measure(position.legal_moves(games::Notation::coordinates)))
        return distances;
    for (const auto& [name, notation] : variant.notations) {
        if (!variant.dialect(name) && measure(position.legal_moves(notation))) break;
    }
    return distances;
}

}  // namespace

int typing_distance(std::string_view a, std::string_view b) {
    constexpr std::size_t longest = 40;
    const std::size_t spread = std::max(a.size(), b.size()) - std::min(a.size(), b.size());
    if (spread > farthest_slip || a.size() > longest || b.size() > longest) return farthest_slip + 1;

    const auto same = [&](std::size_t i, std::size_t j) {
        return text::to_lower(a[i - 1]) == text::to_lower(b[j - 1]);
    };
    std::array<std::array<std::uint8_t, longest + 1>, longest + 1> cost;
    for (std::size_t j = 0; j <= b.size(); ++j) cost[0][j] = static_cast<std::uint8_t>(j);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        cost[i][0] = static_cast<std::uint8_t>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            int least = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) least = std::min(least, cost[i - 2][j - 2] + 1);
            cost[i][j] = static_cast<std::uint8_t>(least);
        }
    }
    return cost[a.size()][b.size()];
}

Guesses suggest_moves(games::Position& position, std::string_view typed, int dialect,
                      std::span<const std::string> candidates, std::span<const std::string> later) {
    const std::size_t step = position.steps();
    const std::vector<std::string> legal = position.legal_moves();
    const std::vector<int> distances = distances_to(position, legal, typed, dialect);
    // Two slips in a word of two characters leave nothing of it.
    const int reach_of_slips = std::min(farthest_slip, static_cast<int>(without_check_sign(typed).size()) - 1);

    std::vector<Guess> guesses;
    for (std::size_t i = 0; i < legal.size(); ++i) {
        const bool demanded = std::find(candidates.begin(), candidates.end(), legal[i]) != candidates.end();
        if (!demanded && (!candidates.empty() || distances[i] > reach_of_slips)) continue;
        position.play_nth(i);
        guesses.push_back(
            {.move = i, .distance = demanded ? -1 : distances[i], .reach = count_playable(position, later)});
        position.rewind(step);
    }
    if (guesses.empty()) return {.moves = {candidates.begin(), candidates.end()}};
    return best_of(std::move(guesses), legal, std::max(most_listed, candidates.size()));
}

Guesses guess_skipped_move(games::Position& position, std::string_view typed, std::span<const std::string> later) {
    const std::size_t step = position.steps();
    std::vector<Guess> guesses;
    for (std::size_t i = 0, count = position.count_moves(); i < count; ++i) {
        position.play_nth(i);
        if (position.play(typed).legal()) guesses.push_back({.move = i, .reach = count_playable(position, later)});
        position.rewind(step);
    }
    return guesses.empty() ? Guesses{} : best_of(std::move(guesses), position.legal_moves(), most_listed);
}

}  // namespace movetext::reader

#include "tools/repair/moves/guesses.hpp"

#include <algorithm>
#include <cmath>

#include "text/strings.hpp"

namespace movetext::repair {
namespace {

constexpr Bits missing_origin_cost = 0.5;
constexpr Bits omitted_cost = 3.5;
constexpr Bits doubled_cost = 1;
constexpr Bits echoed_cost = 6;  // the same side's last move, written again
constexpr Bits prose_cost = 5;   // a word such as "resigns"
/// That a mistyped move should happen to name two legal ones.
constexpr Bits coincidence_cost = 2.5;

/// The standard spellings of the moves that an ambiguous word may mean.
std::vector<std::string> meanings_of(const Entry& entry, games::Position& position) {
    const games::Played played = position.play(entry.word);
    if (played.legal()) position.undo();
    if (played.refusal != games::Refusal::ambiguous) return {};
    return position.explain(entry.word).candidates;
}

void add_mistypings(const Entry& entry, std::size_t at, games::Position& position,
                    const std::vector<std::string>& moves, std::vector<Slip>& slips) {
    const std::vector<std::string> meanings = meanings_of(entry, position);
    const std::vector<std::string> standard = meanings.empty() ? meanings : position.legal_moves();
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const bool meant = std::any_of(meanings.begin(), meanings.end(), [&](const std::string& meaning) {
            return without_check(meaning) == without_check(standard[i]);
        });
        const Bits cost = meant ? missing_origin_cost : typing_cost(without_check(moves[i]), without_check(entry.word));
        const Bits coincidence = meant || meanings.empty() ? 0 : coincidence_cost;
        if (cost > 0) slips.push_back({at, 1, {moves[i]}, any_slip_cost + cost + coincidence});
    }
}

/// The record gives no hint of which move is missing, so each is one among all that were legal.
Bits choice_cost(const std::vector<std::string>& moves) {
    return std::log2(static_cast<Bits>(moves.size()));
}

void add_omitted_pairs(std::size_t at, games::Position& position, const Spelling& spelling,
                       const std::vector<std::string>& moves, std::vector<Slip>& slips) {
    for (std::size_t i = 0; i < moves.size(); ++i) {
        position.play_nth(i);
        const std::vector<std::string> replies = spelling.legal_moves(position);
        position.undo();
        for (const std::string& reply : replies) {
            slips.push_back({at, 0, {moves[i], reply}, any_slip_cost + choice_cost(moves) + choice_cost(replies)});
        }
    }
}

void add_surplus(const Line& line, std::size_t at, const games::Position& position, std::vector<Slip>& slips) {
    const auto repeats = [&](std::size_t index, std::size_t back) {
        return index >= back && index < line.size() && line[index].word == line[index - back].word;
    };
    const std::string& word = line[at].word;
    if (repeats(at, 1)) {
        slips.push_back({at, 1, {}, any_slip_cost + doubled_cost});
    } else if (repeats(at, 2)) {
        slips.push_back({at, 1, {}, any_slip_cost + echoed_cost});
    } else if (word.size() > 4 && std::all_of(word.begin(), word.end(), text::is_letter) && !position.is_move(word)) {
        slips.push_back({at, 1, {}, any_slip_cost + prose_cost});
    }
    if (repeats(at, 2) && repeats(at + 1, 2)) slips.push_back({at, 2, {}, any_slip_cost + doubled_cost});
}

}  // namespace

std::vector<Slip> guess_slips(const Line& line, std::size_t at, games::Position& position, const Spelling& spelling,
                              int number_jump) {
    if (line[at].set_up) return {};
    const std::vector<std::string> moves = spelling.legal_moves(position);
    std::vector<Slip> slips;
    slips.reserve(2 * moves.size() + 2);
    add_surplus(line, at, position, slips);
    add_mistypings(line[at], at, position, moves, slips);
    for (const std::string& move : moves) {
        slips.push_back({at, 0, {move}, any_slip_cost + omitted_cost + choice_cost(moves)});
    }
    if (number_jump == 2) add_omitted_pairs(at, position, spelling, moves, slips);
    return slips;
}

}  // namespace movetext::repair

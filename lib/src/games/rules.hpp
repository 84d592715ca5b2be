#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/board/diagram.hpp"
#include "games/notation/fen_fields.hpp"
#include "games/notation/shorthand.hpp"
#include "games/verdicts.hpp"

namespace movetext::games {

/// A state with the move that led to it.
template <class State, class Move>
struct Step {
    State state;
    Move move;
    Signs made = 0;
    bool is_move = false;  ///< false at the start and after an embedded set-up
};

/// A written move, matched against a state.
template <class Move>
struct Reading {
    Refusal refusal = Refusal::none;
    Signs claimed = 0;
    Move move{};
};

template <class State>
struct SetUp {
    State state;
    std::vector<std::string> dropped;  ///< a sentence for each claim of the FEN that the position cannot support
};

/// What a short cut gives for a word that it leaves to read().
inline constexpr Played left_to_the_rules{.refusal = Refusal::unreadable};

/// Neither side can win, but moves stay legal.
inline Ending draw_by_material() {
    return {.name = "insufficient-material", .description = "insufficient material", .stops_play = false};
}

/// What a family of games supplies; RuledPosition turns it into a Position. `State` and `Move` are plain values.
/// Saying no is cheap; saying why is a separate, slow call.
///
/// These members are optional:
///   std::uint64_t perft(state, depth)                  where published counts are not those of legal_moves()
///   std::optional<std::string> claimable_draw(steps)   for draw rules beyond the variant's DrawRules
///   bool shuffled_castling(state)
///   std::uint64_t book_key(state)                      where the game has a published hash
///   std::optional<Shorthand> shorthand(steps, word, dialect)  for a word that read() finds unreadable
///   CellSet attackers(state, cell)
///   std::string hands(state)                           for Diagram::hands
///   Cell checked_king(state)                           `no_cell` if the mover is not in check
///   std::vector<std::string> notes(state)              for Diagram::notes
///   int reversible_plies(state)                        where a position can return after the clock was reset
///   std::uint64_t repetition_key(state)                where a repetition needs more than the FEN shows
/// And these only save time:
///   Played short_cut(state, word, step)                read() and play() in one, for common words of the usual
///                                                      dialect; it fills the step's state and move, or refuses
///   void remake(state, move, made, next)               play() into `next`, for a move whose signs are known
///   CellSet cells_lettered(state, letter)
///   bool is_readable(word, dialect)                    whether read() finds it readable
///   bool may_repeat(state, state)                      false only if their keys differ
///   bool may_be_drawn(state)                           false only if ending() gives no draw that lets play go on
template <class R>
concept Rules = requires(const R rules, const typename R::State state, typename R::State next,
                         const typename R::Move move, std::vector<typename R::Move> moves,
                         std::span<const Step<typename R::State, typename R::Move>> steps, std::string_view word,
                         int dialect, Notation notation, std::string out) {
    { rules.start() } -> std::convertible_to<typename R::State>;
    { rules.set_up(word, Rigour{}) } -> std::same_as<SetUp<typename R::State>>;  // or it throws BadFen
    { rules.fen(state) } -> std::same_as<std::string>;

    // The whole word is read, or none of it. With Rigour::strict, only a legal move is returned.
    { rules.read(state, word, dialect, Rigour{}) } -> std::same_as<Reading<typename R::Move>>;
    { rules.play(next, move) } -> std::same_as<Signs>;
    // Both get the state before the move.
    { rules.encode(state, move) } -> std::same_as<MoveCode>;
    { rules.decode(state, MoveCode{}) } -> std::same_as<typename R::Move>;
    // The refused word was tried on the last of the steps.
    { rules.explain(steps, word, dialect) } -> std::same_as<Explanation>;

    // Both append. `write` gets the states before and after the move.
    rules.legal_moves(state, moves);
    rules.write(state, move, state, notation, out);

    { std::invoke(&R::State::turn, state) } -> std::convertible_to<Side>;
    { state.half_move } -> std::convertible_to<int>;
    // Half-moves since the last one that cannot be undone; no earlier position is compared for repetition.
    { state.quiet_plies } -> std::convertible_to<int>;
    { rules.key(state) } -> std::same_as<std::uint64_t>;
    { rules.ending(state) } -> std::same_as<std::optional<Ending>>;

    { rules.layout() } -> std::convertible_to<std::shared_ptr<const Layout>>;
    { rules.man_at(state, Cell{}) } -> std::same_as<char>;
    { rules.cells_of(state, Side{}) } -> std::same_as<CellSet>;
    // Both get the state before the move.
    { rules.details(state, move) } -> std::same_as<MoveDetails>;
    { rules.trace(state, move) } -> std::same_as<Trace>;
};

}  // namespace movetext::games

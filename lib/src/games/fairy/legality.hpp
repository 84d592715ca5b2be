#pragma once

#include <cstdint>
#include <vector>

#include <string>

#include "games/fairy/rulebook.hpp"

// What turns a possible move into a legal one. Nothing here asks whether the game is already over.
namespace movetext::games::fairy {

enum class Veto : std::uint8_t {
    none,
    // Of what a move leaves on its square.
    must_promote,
    cannot_promote,
    no_such_promotion,
    promotion_limit,
    stranded,
    // Of drops and suicides.
    not_in_hand,
    occupied,
    barred_square,
    not_frozen,
    // Of the position that follows.
    king_taken,
    king_exposed,
    royal_exposed,
    king_blown_up,
    kings_face,
    gives_check,
    capture_declined,
};

/// What the man may become by promotion, wherever he stands.
std::string promotion_choices(const Rulebook& book, Man man);
/// Judges `move.placed`, or the lack of it, for a move that attempt_move() allows.
Veto promotion_veto(const Rulebook& book, const State& state, const Move& move);
Veto drop_veto(const Rulebook& book, const State& state, Man man, Square to);
Veto suicide_veto(const Rulebook& book, const State& state, Square square);
/// One enemy that would attack a pseudo-royal piece of the mover after the move, or `nowhere`.
Square pseudo_royal_attacker_after(const Rulebook& book, const State& state, const Move& move);
/// The kings' safety and the duty to capture.
Veto position_veto(const Rulebook& book, const State& state, const Move& move);

inline Move drop_move(Man man, Square to) {
    return {.to = to, .kind = Move::Kind::drop, .placed = man};
}
inline Move suicide_move(Square square) {
    return {.removed = SquareSet::of(square), .from = square, .to = square, .kind = Move::Kind::suicide};
}

/// Appends the safe moves of the men on `origins` to `targets`; neither castling, drops nor suicides.
void add_board_moves(const Rulebook& book, const State& state, SquareSet origins, SquareSet targets,
                     std::vector<Move>& moves);
void add_legal_moves(const Rulebook& book, const State& state, std::vector<Move>& moves);
bool can_take_en_passant(const Rulebook& book, const State& state);

}  // namespace movetext::games::fairy

#pragma once

#include <array>
#include <cstdint>

#include "games/chess/movegen.hpp"

// The variants that chess servers offer: orthodox men on the orthodox board, under other laws.
namespace movetext::games::server {

using chess::Bitboard;
using chess::Board;
using chess::Each;
using chess::Move;
using chess::Role;
using chess::Square;

/// The roles that can be in hand, in the order in which a FEN lists them.
inline constexpr std::array<Role, 5> hand_roles{Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn};

struct State : chess::State {
    Bitboard promoted = 0;
    std::array<std::array<std::uint8_t, hand_roles.size()>, 2> hands{};
    std::array<std::uint8_t, 2> checks_needed{3, 3};

    std::uint8_t& in_hand(Side side, Role role) { return hands[index(side)][index(role)]; }
    int in_hand(Side side, Role role) const { return role < Role::king ? hands[index(side)][index(role)] : 0; }
    bool has_king(Side side) const { return board.men(side, Role::king) != 0; }
};

inline bool is_capture(const State& state, Move move) {
    return (state.board.men(~state.turn()) & move.victim().bit()) != 0 && move.kind != Move::Kind::pass;
}

}  // namespace movetext::games::server

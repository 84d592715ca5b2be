#include "games/chess/variants/variant_rules.hpp"

#include <fmt/core.h>

#include "games/chess/rules.hpp"
#include "games/chess/wording.hpp"

namespace movetext::games::server {

Bitboard Laws::checkers(const State& state, Side side) const {
    return state.has_king(side) ? state.board.checkers(side) : 0;
}

bool Laws::allows(const State& state, Move move) const {
    return chess::checkers_after(state, move) == 0;
}

std::string Laws::objection(const State& state, Move move) const {
    return chess::why_unsafe(state, move);
}

bool Laws::allows_castling(const State& state, Move castling) const {
    return chess::castling_dangers(state, castling) == 0;
}

Signs Laws::play(State& state, Move move) const {
    return chess::Rules::play(state, move);
}

std::optional<Ending> Laws::goal(const State& /*state*/) const {
    return std::nullopt;
}

Ending Laws::stalemate(const State& /*state*/) const {
    return {"stalemate", "stalemate"};
}

bool Laws::insufficient_material(const State& /*state*/) const {
    return false;
}

std::string Laws::impossibility(const State& state) const {
    for (const std::string& fault : {unless_one_king(state, Side::white), unless_one_king(state, Side::black),
                                     unless_no_pawns(state.board.men(Role::pawn) & chess::end_ranks)}) {
        if (!fault.empty()) return fault;
    }
    return unless_mover_is_safe(state);
}

std::string Laws::unless_one_king(const State& state, Side side) {
    const int kings = std::popcount(state.board.men(side, Role::king));
    if (kings == 0) return fmt::format("{} has no king", colour_name(side));
    return kings == 1 ? "" : fmt::format("{} has {} kings", colour_name(side), kings);
}

std::string Laws::unless_no_pawns(Bitboard misplaced_pawns) {
    return misplaced_pawns == 0 ? "" : "a pawn stands on " + Square::first_of(misplaced_pawns).name();
}

std::string Laws::unless_mover_is_safe(const State& state) const {
    const Side turn = state.turn();
    if (checkers(state, ~turn) == 0) return "";
    return fmt::format("{} is in check, but it is {}'s move", colour_name(~turn), colour_name(turn));
}

Signs Laws::draw_sign(const State& state) {
    constexpr int shortest_fivefold_repetition = 16;
    const bool mating_men = (state.board.men(Role::pawn) | state.board.men(Role::queen)) != 0;
    return state.quiet_plies >= shortest_fivefold_repetition || !mating_men ? sign::drawish : 0;
}

Signs Laws::signs_after(const State& state) const {
    return draw_sign(state) | (checkers(state, state.turn()) != 0 ? sign::check : 0);
}

}  // namespace movetext::games::server

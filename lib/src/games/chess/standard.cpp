#include "games/chess/standard.hpp"

#include <fmt/format.h>

#include "games/notation/wording.hpp"

namespace movetext::games::chess {

bool Standard::insufficient_material(const State& state) const {
    const Board& board = state.board;
    if ((board.men(Role::pawn) | board.men(Role::rook) | board.men(Role::queen)) != 0) return false;
    const Bitboard bishops = board.men(Role::bishop);
    const Bitboard knights = board.men(Role::knight);
    if (knights != 0) return !several(knights | bishops);
    return (bishops & dark_squares) == 0 || (bishops & ~dark_squares) == 0;
}

std::string Standard::impossibility(const State& state) const {
    for (const Side side : {Side::white, Side::black}) {
        const int pawns = std::popcount(state.board.men(side, Role::pawn));
        const int men = std::popcount(state.board.men(side));
        if (std::string fault = unless_one_king(state, side); !fault.empty()) return fault;
        if (pawns > 8) return fmt::format("{} has {} pawns", colour_name(side), pawns);
        if (men > 16) return fmt::format("{} has {} men", colour_name(side), men);
    }
    return Rules::impossibility(state);
}

}  // namespace movetext::games::chess

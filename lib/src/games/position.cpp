#include "games/position.hpp"

#include <fmt/format.h>

#include <cassert>

#include "games/notation/letters.hpp"

namespace movetext::games {

std::optional<std::string> Position::claimable_draw() const {
    const DrawRules& draws = variant().draws;
    if (repeated(draws.claim_repetitions)) {
        return draws.claim_repetitions == 3 ? "threefold repetition"
                                            : fmt::format("{}-fold repetition", draws.claim_repetitions);
    }
    if (draws.claim_quiet > 0 && quiet_plies() >= draws.claim_quiet)
        return fmt::format("the {}-move rule", draws.claim_quiet / 2);
    return std::nullopt;
}

#ifndef NDEBUG
void Position::check_move(CellSet white, CellSet black) const {
    const CellSet now_white = cells_of(Side::white);
    const CellSet now_black = cells_of(Side::black);
    assert(!(now_white & now_black).any());
    assert(half_move() >= 0 && quiet_plies() >= 0);
    assert(!variant().men_only_leave || (now_white | now_black).count() <= (white | black).count());
    // The cells that the move did not touch were checked when they last changed.
    for (const Cell cell : (white | black) - (now_white | now_black)) assert(man_at(cell) == Diagram::empty);
    for (const Cell cell : (now_white - white) | (now_black - black)) {
        assert(cell < layout().files * layout().ranks && man_at(cell) != Diagram::empty);
        assert(now_white.has(cell) == (side_of_letter(man_at(cell)) == Side::white));
    }
}
#endif

}  // namespace movetext::games

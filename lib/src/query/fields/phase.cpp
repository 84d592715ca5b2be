#include "query/fields/phase.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace movetext::query {
namespace {

using Census = PhaseTracker::Census;

bool counts_as_piece(const games::PieceKind& kind) {
    using enum games::Shape;
    if (kind.shape == tablet) return std::string_view{"RNHC"}.find(kind.letter) != std::string_view::npos;
    return kind.shape != king && kind.shape != pawn && kind.shape != man;
}

Census census_of(const games::Diagram& diagram) {
    const games::Layout& layout = *diagram.layout;
    Census census;
    const auto count = [&](char man) {
        ++census.men;
        census.pieces += counts_as_piece(layout.kind(man)) ? 1 : 0;
    };
    std::ranges::for_each(diagram.hands, count);
    for (int cell = 0; cell < std::ssize(diagram.cells); ++cell) {
        const char man = diagram.cells[static_cast<std::size_t>(cell)];
        if (!text::is_letter(man)) continue;
        count(man);
        const bool white = text::is_upper(man);
        if (cell / layout.files == (white ? 0 : layout.ranks - 1)) ++census.at_home[white ? 0 : 1];
    }
    return census;
}

Phase phase_if(bool endgame, bool middlegame) {
    return endgame ? Phase::endgame : middlegame ? Phase::middlegame : Phase::opening;
}

Phase phase_shown_by(const Census& now, const Census& start, std::string_view family) {
    if (family == "othello") return phase_if(now.men >= 44, now.men >= 24);
    if (family == "draughts") return phase_if(8 * now.men <= 3 * start.men, 4 * now.men <= 3 * start.men);
    if (family == "xiangqi") return phase_if(now.pieces <= 6, now.pieces <= 10 || std::ranges::min(now.at_home) < 7);
    // Chess starts with 14 pieces and 8 men at home, which gives 6, 10 and 4. Its kin keep the proportions.
    const bool developed = 2 * now.at_home[0] < start.at_home[0] || 2 * now.at_home[1] < start.at_home[1];
    return phase_if(7 * now.pieces <= 3 * start.pieces, 7 * now.pieces <= 5 * start.pieces || developed);
}

}  // namespace

Phase PhaseTracker::at(const games::Position& position) {
    const games::Variant& variant = position.variant();
    if (!usual_start_) usual_start_ = census_of(variant.start()->diagram());
    for (; next_step_ <= position.steps() && phase_ != Phase::endgame; ++next_step_) {
        const Census now = census_of(position.diagram_at(next_step_));
        phase_ = std::max(phase_, phase_shown_by(now, *usual_start_, variant.family));
    }
    return phase_;
}

}  // namespace movetext::query

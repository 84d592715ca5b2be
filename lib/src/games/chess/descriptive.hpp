#pragma once

#include "games/chess/rules.hpp"
#include "games/notation/algebraic.hpp"

// English descriptive notation: `P-K4`, `QN-Q2`, `BxKNP`, `R/1-Q1`, `P-K8(Q)`, `Castles`.
namespace movetext::games::chess {

/// It follows the languages among a variant's dialects.
inline int descriptive_dialect() {
    return static_cast<int>(piece_languages().size());
}

/// The word as a move after the last of the steps. Those tell which rook or knight is the king's, and which the
/// queen's.
std::optional<Shorthand> parse_descriptive(History history, std::string_view word);

}  // namespace movetext::games::chess

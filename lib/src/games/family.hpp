#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "games/variant.hpp"

namespace movetext::games {

/// What a record that names no game shows of itself. Each part may be empty.
struct Clues {
    std::string_view fen;
    std::string_view first_move;  ///< as a word, in UTF-8, with full-width forms folded to ASCII
    std::string_view result;      ///< the Result tag
    std::string_view rest;        ///< the text from the first move on, which may run past the game's end
    bool red_tag = false;         ///< a player is tagged Red
    bool pdn_name = false;        ///< the file's name ends in .pdn
};

/// Games that share their rules' code. The catalog lists one of these for each folder of games.
struct Family {
    /// Where two have the same name, the first is the one that the name finds.
    std::vector<Variant> variants;

    /// Adds the variants that the record may be, likeliest first, if it seems to be of this family.
    /// It runs for every record that names no game, so it must turn chess down quickly.
    void (*infer)(std::span<const Variant> variants, const Clues& clues,
                  std::vector<const Variant*>& candidates) = nullptr;

    /// Reads a GameType tag where more than its number matters; null if the tag is not this family's.
    const Variant* (*by_game_type)(std::span<const Variant> variants, std::string_view tag) = nullptr;
};

// Each is defined in the family.cpp of its folder, and listed in the catalog.
// clang-format off
namespace chess { Family family(); Family variants_family(); }
namespace fairy { Family family(); }
namespace draughts { Family family(); }
namespace xiangqi { Family family(); }
namespace othello { Family family(); }
// clang-format on

}  // namespace movetext::games

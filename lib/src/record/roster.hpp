#pragma once

#include <array>
#include <string_view>

#include "games/variant.hpp"

namespace movetext::record {

/// Our own tag, with a dialect's code. It is written where the moves alone could be read in another dialect.
inline constexpr std::string_view piece_letters_tag = "PieceLetters";

/// The seven tags that open a game in export form. A game whose first player is Red has that tag in place of White.
inline std::array<std::string_view, 7> roster(const games::Variant& variant, bool has_white_tag) {
    const std::string_view white = has_white_tag ? "White" : std::string_view{variant.side_name(games::Side::white)};
    return {"Event", "Site", "Date", "Round", white, "Black", "Result"};
}

}  // namespace movetext::record

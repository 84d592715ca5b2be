#pragma once

#include <cstddef>
#include <string_view>

#include "formats/decoder.hpp"

// Where the games of a JSON array or of JSON Lines lie, found without parsing them.
namespace movetext::formats {

/// Whether a text opens as JSON and not as PGN.
bool opens_as_json(std::string_view text);

/// The next object from `at` on. A broken one ends where a line opens another, so it spoils no later game.
Extent next_json_record(std::string_view text, std::size_t at);

}  // namespace movetext::formats

#pragma once

#include <cstddef>
#include <string_view>

#include "text/span.hpp"

// Where the games of a JSON array or of JSON Lines lie, found without parsing them.
namespace movetext::formats {

/// Whether a text opens as JSON and not as PGN.
bool opens_as_json(std::string_view text);

struct JsonRecord {
    text::Span span;            ///< empty, at the end of the text, if there is no further record
    bool complete = false;      ///< its brackets all closed
    std::size_t depth = 0;      ///< of its nesting
    std::size_t most_keys = 0;  ///< in any one of its objects
};

/// The next object from `at` on. A broken one ends where a line opens another, so it spoils no later game.
JsonRecord next_json_record(std::string_view text, std::size_t at);

}  // namespace movetext::formats

#pragma once

#include <cstdint>
#include <string_view>

namespace movetext::io {

/// What the name of a file in a folder or an archive says about it.
enum class NamedAs : std::uint8_t { games, perhaps, other };

/// Whether bytes that are no plain text hold games all the same.
enum class Claim : std::uint8_t {
    none,
    within_page,  ///< in a web page, which is decoded like any text
    binary,       ///< the bytes pass untouched
};

/// What finding and opening inputs has to know of the formats of games. A name is without its ending of compression.
struct Recogniser {
    NamedAs (*named_as)(std::string_view name);
    /// Settles a name that says `perhaps`.
    bool (*shows_games)(std::string_view name, std::string_view head);
    Claim (*claim)(std::string_view head);
};

}  // namespace movetext::io

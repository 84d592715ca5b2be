#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace movetext::text {

/// Both count from 1; a column is a character.
struct Place {
    std::uint64_t line = 1;
    std::uint64_t column = 1;

    /// Where `inner` lies, if it was counted from a text that begins here.
    Place then(Place inner) const {
        return inner.line == 1 ? Place{line, column + inner.column - 1} : Place{line + inner.line - 1, inner.column};
    }
    friend bool operator==(Place, Place) = default;
};

/// Turns rising offsets into places, in one pass. LF, CRLF and CR each end a line.
class PlaceFinder {
public:
    explicit PlaceFinder(std::string_view text, Place start = {}) : text_{text}, place_{start} {}

    /// An offset before the last one asked for gives that one's place again.
    Place at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    Place place_;
};

}  // namespace movetext::text

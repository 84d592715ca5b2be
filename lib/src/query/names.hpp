#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace movetext::query {

/// UTF-8 without letter case and accents.
std::string folded(std::string_view utf8);

/// A player's name, reduced so that "Carlsen, Magnus", "Magnus CARLSEN" and "Carlsen,M." come out alike, and
/// "Carlsen, Maria" does not. Two names are alike if their cores are equal and their sketches agree.
struct LooseName {
    std::string core;          ///< what every spelling shares: the two main initials, and any number
    std::uint32_t sketch = 0;  ///< hashes of what a spelling may shorten or leave out

    explicit LooseName(std::string_view utf8);
};

bool sketches_agree(std::uint32_t one, std::uint32_t other);

}  // namespace movetext::query

#pragma once

#include <string>
#include <string_view>

namespace movetext::query {

/// UTF-8 without letter case and accents.
std::string folded(std::string_view utf8);

/// A player's name, reduced so that "Carlsen, Magnus", "Magnus CARLSEN" and "Carlsen,M." come out alike, and
/// "Carlsen, Maria" does not. Two names are alike if their cores are equal and their words agree as far as both have
/// them.
struct LooseName {
    std::string core;  ///< what every spelling shares: the two main initials, and any number
    // The first and the last word in alphabetical order, and the initials between them; empty if not written out.
    std::string one;
    std::string other;
    std::string middle;

    LooseName() = default;
    explicit LooseName(std::string_view utf8);

    /// SeenGames makes the same test on the numbers that it gives to the words.
    bool agrees_with(const LooseName& name) const;
};

}  // namespace movetext::query

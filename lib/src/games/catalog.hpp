#pragma once

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "games/family.hpp"

namespace movetext::games {

/// Every game that can be read. Variants keep their addresses for as long as the catalog lives.
class Catalog {
public:
    /// The built-in games.
    Catalog();
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    /// Adds games, which replace any of the same name.
    void add(Family family);

    /// By name or by any spelling of its Variant tag, whatever the letter case, spaces, `-` and `_`.
    const Variant* find(std::string_view name) const;
    const Variant* find_game_type(std::string_view tag) const;
    /// The games that an unnamed record may be, likeliest first; chess if no family claims it.
    void infer(const Clues& clues, std::vector<const Variant*>& candidates) const;

    const Variant& chess() const { return families_.front().variants.front(); }
    /// One for each name, in the order of their families.
    std::vector<const Variant*> variants() const;

private:
    std::deque<Family> families_;
    std::map<std::string, const Variant*, std::less<>> by_spelling_;
    std::map<std::string, const Variant*, std::less<>> by_game_type_;
};

/// A name as Variant tags are compared: in lower case, without spaces, `-` and `_`.
std::string comparable_name(std::string_view name);

}  // namespace movetext::games

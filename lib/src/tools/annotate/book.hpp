#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "games/catalog.hpp"
#include "games/position.hpp"

namespace movetext::annotate {

/// The values of the tags of the same names; any may be empty.
struct Opening {
    std::string eco;
    std::string name;
    std::string variation;
    std::string sub_variation;

    /// "B20 Sicilian, wing gambit".
    std::string title() const;
};

/// The names of positions, so that the order of the moves does not matter.
class Book {
public:
    /// Adds a file or a folder of them. Throws an io::Error that names the place of any fault.
    void load(const games::Catalog& catalog, const std::string& path);

    /// Adds a table with the columns eco, name and pgn, or games with ECO and Opening tags. Of two names for one
    /// position, the first counts.
    void read(const games::Catalog& catalog, std::string_view content, const std::string& file);

    bool empty() const { return entries_.empty(); }
    const Opening* find(const games::Position& position) const;

private:
    struct Entry {
        const games::Variant* variant;
        Opening opening;
    };

    std::size_t read_table(const games::Variant& chess, std::string_view content, const std::string& file);
    std::size_t read_games(const games::Catalog& catalog, std::string_view content, const std::string& file);

    std::unordered_map<std::uint64_t, Entry> entries_;
};

}  // namespace movetext::annotate

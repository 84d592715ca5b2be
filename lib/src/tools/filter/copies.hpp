#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "query/language/dates.hpp"
#include "record/walker.hpp"

namespace movetext::tools {

/// What it takes to tell whether two records are copies of one game, and which is the better.
struct Copy {
    /// The higher wins, from the first number on: whether it is valid, its half-moves, its annotations, its other
    /// comments, and its tags.
    using Merit = std::array<std::uint32_t, 5>;

    /// Sorted by this, the records that may be copies of one another stand together, the shortest first.
    std::string key;
    std::array<std::string, 2> players;
    std::string event;
    std::string round;
    std::string time;
    std::string result;
    query::Period date;  ///< zeros if it is unknown
    Merit merit{};
    bool broken_off = false;  ///< its main line ends at an error

    static Copy of(const record::Game& game, record::Walker& walker, bool loose);
    /// All but the key.
    void pack(std::string& out) const;
    static Copy unpack(std::string_view key, std::string_view& bytes);

    std::uint32_t plies() const { return merit[1]; }
};

/// Whether a record with the second key, which sorts later, may be a copy of one with the first.
bool may_be_copies(std::string_view first_key, std::string_view later_key);

/// Parts records whose keys may all be copies of the first into games. Each game lists its copies by their index.
std::vector<std::vector<std::size_t>> group_copies(std::span<const Copy* const> copies, bool loose);

/// Words that follow "which", such as "is longer". The merits must differ.
std::string_view advantage(const Copy::Merit& better, const Copy::Merit& worse);

}  // namespace movetext::tools

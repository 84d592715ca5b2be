#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "query/people/names.hpp"
#include "record/walker.hpp"

namespace movetext::query {

/// The keys of the first `most` positions from the start. A pass that a record may as well leave out adds none.
std::vector<std::uint64_t> keys_of(const games::Position& position, std::size_t most);

/// In half-moves. Two players may well play a shorter game twice.
inline constexpr std::size_t shortest_telling_game = 20;

using Hash = std::array<std::uint64_t, 2>;

/// One game repeats another if their hashes are equal and their names and dates agree as far as both give them.
struct Fingerprint {
    Hash hash{};
    std::array<LooseName, 2> names;  ///< by side
    int year = 0;
    int day = 0;  ///< of that year. Only a short game has one, since two players may well play it twice

    /// The moves of an invalid game are not known, so all of its text counts, apart from the white space.
    /// Games without moves, such as forfeits, are told apart by their Event, Date and Round.
    static Fingerprint of(const record::Game& game, record::Walker& walker);
    /// By the moves that could be played, even if it is invalid. It must have a board.
    static Fingerprint of_main_line(const record::Game& game, record::Walker& walker);
};

}  // namespace movetext::query

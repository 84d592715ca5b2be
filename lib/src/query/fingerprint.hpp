#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "record/walker.hpp"

namespace movetext::query {

/// The keys of the first `most` positions from the start. A pass that a record may as well leave out adds none.
std::vector<std::uint64_t> keys_of(const games::Position& position, std::size_t most);

using Hash = std::array<std::uint64_t, 2>;

/// One game repeats another if their hashes are equal and the sketches of their players agree.
struct Fingerprint {
    Hash hash{};
    std::array<std::uint32_t, 2> sketches{};  ///< by side, as in LooseName

    /// The moves of an invalid game are not known, so all of its text counts, apart from the white space.
    /// Games without moves, such as forfeits, are told apart by their Event, Date and Round.
    static Fingerprint of(const record::Game& game, record::Walker& walker);
};

}  // namespace movetext::query

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "query/fingerprint.hpp"

namespace movetext::query {

/// The distinct games so far, in under 32 bytes each at all times: they lie in many small tables, which grow one at
/// a time and by little.
class SeenGames {
public:
    SeenGames();

    /// The label of the game that this one repeats. If there is none, it is kept under `label`, which must not be 0.
    std::optional<std::uint32_t> add(const Fingerprint& print, std::uint32_t label);

    /// Of memory.
    std::size_t bytes() const;

private:
    struct Entry {
        std::array<std::uint32_t, 2> hash{};
        std::array<std::uint32_t, 2> sketches{};
        std::uint32_t label = 0;  ///< 0 in a free slot
    };

    struct Table {
        std::vector<Entry> slots;
        std::size_t used = 0;

        /// The first slot on the entry's way that is free or that `stops`.
        template <class Test>
        Entry& probe(const Entry& entry, Test stops);
        void grow();
    };

    std::array<Table, 256> tables_;
};

}  // namespace movetext::query

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "query/repeats/fingerprint.hpp"

namespace movetext::query {

/// The distinct games so far. Each takes under 32 bytes at all times, or 36 with its label: they lie in many small
/// tables, which grow one at a time and by little. Each word of the players' names is kept once beside them.
class SeenGames {
public:
    explicit SeenGames(bool keeps_labels);

    /// The label of the game that this one repeats, or 0 if labels are not kept. If it repeats none, it is kept.
    std::optional<std::uint32_t> add(const Fingerprint& print, std::uint32_t label);

    /// Of memory, without the words.
    std::size_t bytes() const;

private:
    /// Words stand here by their numbers, so that two different words are never taken for one. Any field but the
    /// hash is 0 where the record does not say.
    struct Side {
        std::uint64_t one : 22 = 0;
        std::uint64_t other : 22 = 0;
        std::uint64_t middle : 10 = 0;
        std::uint64_t time : 10 = 0;  ///< White's holds the year, and Black's the day
    };
    struct Entry {
        std::uint64_t hash = 0;  ///< 0 in a free slot
        std::array<Side, 2> sides{};
    };

    struct Table {
        std::vector<Entry> slots;
        std::vector<std::uint32_t> labels;
        std::size_t used = 0;

        /// The first slot on the entry's way that is free or that `stops`.
        template <class Test>
        std::size_t probe(const Entry& entry, Test stops) const;
        void grow();
    };

    using Numbers = std::unordered_map<std::string, std::uint32_t>;
    Entry entry_of(const Fingerprint& print);
    static bool agree(Side a, Side b);

    std::array<Table, 256> tables_;
    Numbers words_;
    Numbers middles_;
};

}  // namespace movetext::query

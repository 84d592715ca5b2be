#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "io/scratch/spool.hpp"
#include "query/repeats/copy.hpp"

namespace movetext::query {

/// The one finder of repeats. What each distinct game states waits in a spool, and is read back only when its moves
/// come again, so that a game takes some 20 bytes of memory.
class SeenGames {
public:
    explicit SeenGames(bool loose) : loose_{loose} {}

    struct Repeat {
        std::uint64_t label;  ///< of the first copy
        bool adds_result;     ///< that no earlier copy had
    };

    /// The game that this one repeats. If it repeats none, it is kept. A copy that is cut short must come
    /// after the whole game.
    std::optional<Repeat> add(const Copy& copy, std::uint64_t label);

private:
    struct Slot {
        std::uint32_t hash = 0;  ///< 0 in a free slot
        std::uint32_t game = 0;
    };
    /// There are many, so that they grow one at a time.
    struct Table {
        std::vector<Slot> slots;
        std::size_t used = 0;

        void insert(Slot slot);
    };

    /// Appends the games that are filed under the hash.
    void look_up(std::uint64_t hash, std::vector<std::uint32_t>& games) const;
    std::optional<Repeat> compare(const Copy& copy, std::uint32_t game);
    /// Returns its place in the spool.
    std::uint64_t store(const Copy& copy, std::uint64_t label);

    bool loose_;
    std::array<Table, 64> tables_;
    io::Spool spool_{4 << 20};
    std::deque<std::uint64_t> offsets_;  ///< by game
    std::string read_;
    std::string written_;
};

}  // namespace movetext::query

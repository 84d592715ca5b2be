#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include "reader/screen/cell.hpp"

namespace movetext::reader::screen {

/// What the lexer and the rules of chess made of each short word. An archive has only a few thousand different ones.
class WordCache {
public:
    static constexpr std::size_t longest_word = 7;

    struct Entry {
        std::uint64_t key = 0;
        std::uint64_t origins = 0;
        meaning::Bits meaning = 0;
    };

    /// Reads the eight bytes that end with the word.
    [[gnu::always_inline]] static std::uint64_t key_of(std::string_view word, unsigned side) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, word.data() + word.size() - sizeof eight, sizeof eight);
        return (eight >> (64 - 8 * word.size())) << 8U | (2 * word.size() + side);
    }

    [[gnu::always_inline]] const Entry& find(std::uint64_t key, std::string_view word, unsigned side) {
        const Entry& entry = entries_[slots_[slot_of(key)]];
        if (entry.key == key) [[likely]] {
            return entry;
        }
        return find_further(key, word, side);
    }

    /// For each half-move, the key of the word that last proved to be its number. A third of all words are these.
    std::array<std::uint64_t, most_words + 1> numbers{};

private:
    static constexpr unsigned slot_bits = 15;
    static std::size_t slot_of(std::uint64_t key) { return (key * 0x9E3779B97F4A7C15) >> (64 - slot_bits); }

    [[gnu::cold]] const Entry& find_further(std::uint64_t key, std::string_view word, unsigned side);

    // Common words come early, so they get the first choice of slots and their entries lie close together.
    std::array<std::uint16_t, std::size_t{1} << slot_bits> slots_{};
    std::vector<Entry> entries_ = std::vector<Entry>(1);  ///< an empty slot points to the first, which is no word's
};

}  // namespace movetext::reader::screen

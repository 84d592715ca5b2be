#pragma once

#include <cstddef>
#include <cstdint>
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

    /// `eight` holds the word's bytes, the first in its lowest, and then any others.
    [[gnu::always_inline]] const Entry& find(const char* word, std::size_t size, std::uint64_t eight, unsigned side) {
        const std::uint64_t key = eight << (64 - 8 * size) | size << 1U | side;
        const Entry& entry = entries_[slot_of(key)];
        return entry.key == key ? entry : find_further(key, {word, size}, side);
    }

private:
    static constexpr unsigned slot_bits = 14;
    static std::size_t slot_of(std::uint64_t key) {
        return ((key ^ key >> 32U) * 0x9E3779B97F4A7C15) >> (64 - slot_bits);
    }

    const Entry& find_further(std::uint64_t key, std::string_view word, unsigned side);

    std::vector<Entry> entries_ = std::vector<Entry>(std::size_t{1} << slot_bits);
    std::size_t used_ = 0;
};

}  // namespace movetext::reader::screen

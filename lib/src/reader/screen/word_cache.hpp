#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string_view>

#include "reader/screen/cell.hpp"

namespace movetext::reader::screen {

/// What the lexer and the rules of chess made of each short word. An archive has only a few thousand different ones.
class WordCache {
public:
    static constexpr std::size_t longest_word = 7;

    struct Entry {
        std::uint64_t key;
        Cell meaning;
    };

    WordCache();

    /// Of the word of one to eight bytes, none of them zero, that ends there. It reads eight.
    [[gnu::always_inline]] static std::uint64_t key_of(const char* end, std::size_t size) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, end - sizeof eight, sizeof eight);
        return eight >> ((0 - 8 * size) % 64);
    }
    static std::size_t slot_of(std::uint64_t key) { return (key * 0x9E3779B97F4A7C15) >> (64 - slot_bits); }

    /// Common words come early, so they get the first choice of slots. A word is nearly always at slot_of() its key.
    const Entry* entries() const { return entries_.get(); }
    Cell find(std::uint64_t key);

private:
    static constexpr unsigned slot_bits = 15;
    static constexpr std::size_t slots = std::size_t{1} << slot_bits;

    // Zeroed by the system, so that a small file touches only the pages that it uses.
    std::unique_ptr<Entry[], decltype(&std::free)> entries_;
    std::size_t size_ = 0;
};

}  // namespace movetext::reader::screen

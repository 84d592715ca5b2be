#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string_view>

#include "reader/screen/cell.hpp"
#include "record/node.hpp"

namespace movetext::reader::screen {

/// What the lexer and the rules of chess made of each short word. An archive has only a few thousand different ones.
class WordCache {
public:
    static constexpr std::size_t longest_word = 7;

    /// Laid out so that the usual words need no branch, and no more than a load for each field.
    struct Entry {
        std::uint64_t key;          ///< with `unusual` set for a word that needs a closer look
        Cell move;                  ///< 0 if it is none
        std::uint32_t number;       ///< the half-move that the word announces, times `lanes`
        std::uint32_t number_mask;  ///< the bits of that which have to be right
        std::uint8_t step;          ///< `lanes` for a move
        std::uint8_t nodes;         ///< 1 if it makes one, or 2 for a move with its `!` or `?`, which is unusual
        std::uint8_t size;  ///< of a result, or of a move without those marks; 0 for a word that is left to the reader
        record::Node::Kind kind;
        std::uint8_t glyph;

        /// Whether it announces another half-move than this one, times `lanes`.
        [[gnu::always_inline]] bool contradicts(std::size_t place) const {
            return ((static_cast<std::uint32_t>(place) ^ number) & number_mask) != 0;
        }
    };
    static constexpr std::uint64_t unusual = 1ULL << 63U;

    WordCache();

    /// A key is a word's bytes, the first one lowest. Its slot is a sum of two products, which any vectors can make.
    /// Of many factors, these let the fewest words of real games collide.
    static constexpr std::uint32_t low_factor = 0xB308480B;
    static constexpr std::uint32_t high_factor = 0xBD806839;
    static constexpr unsigned slot_bits = 14;
    static std::size_t slot_of(std::uint64_t key) {
        return (static_cast<std::uint32_t>(key) * low_factor + static_cast<std::uint32_t>(key >> 32U) * high_factor) >>
               (32 - slot_bits);
    }

    /// Common words come early, so they get the first choice of slots. A word is nearly always at slot_of() its key.
    const Entry* entries() const { return entries_.get(); }
    const Entry& find(std::uint64_t key);

private:
    static constexpr std::size_t slots = std::size_t{1} << slot_bits;

    // Zeroed by the system, so that a small file touches only the pages that it uses.
    std::unique_ptr<Entry[], decltype(&std::free)> entries_;
    std::size_t size_ = 0;
};

}  // namespace movetext::reader::screen

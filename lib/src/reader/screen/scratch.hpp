#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "reader/screen/cell.hpp"
#include "syntax/comments.hpp"

// What the first two passes note of the game at hand.
namespace movetext::reader::screen {

/// From the start of the movetext, of which the screen reads less than `brace_reach`.
using Offset = std::uint16_t;
static_assert(syntax::brace_reach <= 1 << 16);

/// Where the words begin and end, up to the next game. A parenthesis is a word, and so is a whole comment.
struct Bounds {
    std::array<Offset, most_words + 128> begins;
    std::array<Offset, most_words + 128> ends;
};

/// A bit for each byte of a movetext. Its windows count from 1, since each is joined with the one before.
using Mask = std::array<std::uint64_t, syntax::brace_reach / 64 + lanes>;

struct Kinds {
    Mask comments;  ///< from each opener up to its closer, as long as the two take turns
    Mask openers;
    Mask closers;
    Mask blanks;
    Mask dots;
    Mask parentheses;
    Mask percents;
};

/// For each word, its key and the place in the cache that is nearly always its own.
struct Lookups {
    static constexpr std::size_t ahead = 16;  ///< so many entries are on their way at once
    alignas(64) std::array<std::uint64_t, most_words + lanes> keys;
    alignas(64) std::array<std::uint64_t, most_words + ahead + lanes> offsets;  ///< in bytes
};

/// What a lane is to do before the move in a row.
struct Order {
    std::size_t row;
    Cell orders;
};

/// It is too large for a stack, and needs no clearing.
struct Scratch {
    Kinds kinds;
    Mask begin_bits;
    Mask end_bits;
    Bounds bounds;
    Lookups words;
    std::array<Order, most_words + 1> orders;
};

}  // namespace movetext::reader::screen

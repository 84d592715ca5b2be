#pragma once

#include <cstddef>
#include <cstring>
#include <string_view>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

// Text is searched sixteen bytes at a time, with vectors that every x86-64 and Arm processor has.
namespace movetext::text {

/// Bytes of 0x80 and above are negative. A comparison gives -1 in each lane where it holds.
using Block = signed char __attribute__((vector_size(16)));
inline constexpr std::size_t block_size = sizeof(Block);

inline Block load_block(const char* bytes) {
    Block block;
    std::memcpy(&block, bytes, block_size);
    return block;
}

/// A bit for each lane that holds, the first byte's lowest.
inline unsigned lanes(Block holds) {
#if defined(__SSE2__)
    return static_cast<unsigned>(_mm_movemask_epi8(reinterpret_cast<__m128i>(holds)));
#else
    unsigned bits = 0;
    for (std::size_t lane = 0; lane < block_size; ++lane) bits |= (holds[lane] < 0 ? 1U : 0U) << lane;
    return bits;
#endif
}

/// Some bit must be set.
inline std::size_t first_lane(unsigned bits) {
    return static_cast<unsigned>(__builtin_ctz(bits));
}

/// Moves the range to the lowest signed values, where one comparison tells.
inline Block in_range(Block bytes, char first, char last) {
    using Unsigned = unsigned char __attribute__((vector_size(block_size)));
    const Unsigned moved = reinterpret_cast<Unsigned>(bytes) + static_cast<unsigned char>(0x80 - first);
    return reinterpret_cast<Block>(moved) < static_cast<signed char>(-128 + (last - first + 1));
}
inline Block digits_in(Block bytes) {
    return in_range(bytes, '0', '9');
}
inline Block letters_in(Block bytes) {
    return in_range(bytes | 0x20, 'a', 'z');
}
inline Block line_ends_in(Block bytes) {
    return (bytes == '\n') | (bytes == '\r');
}

/// The offset of the first byte from `at` on for which `test` holds, or the size of the text.
template <class Test>
[[gnu::always_inline]] inline std::size_t find_first(std::string_view text, std::size_t at, Test test) {
    for (; at + block_size <= text.size(); at += block_size) {
        if (const unsigned found = lanes(test(load_block(text.data() + at)))) return at + first_lane(found);
    }
    if (at >= text.size()) return text.size();
    if (text.size() >= block_size) {  // the last block, less what has been seen
        const std::size_t last = text.size() - block_size;
        return at + first_lane((lanes(test(load_block(text.data() + last))) | 1U << block_size) >> (at - last));
    }
    Block tail{};
    std::memcpy(&tail, text.data() + at, text.size() - at);
    return at + first_lane(lanes(test(tail)) | (1U << (text.size() - at)));
}

inline std::size_t find_line_end(std::string_view text, std::size_t at) {
    return find_first(text, at, line_ends_in);
}

inline bool is_ascii(std::string_view text) {
    return find_first(text, 0, [](Block bytes) { return bytes; }) == text.size();
}

}  // namespace movetext::text

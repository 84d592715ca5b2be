#pragma once

#include <cstddef>
#include <cstdint>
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

/// Whether `test` holds for any byte. A short text is looked at in two parts that may overlap, which needs no copy.
template <class Test>
[[gnu::always_inline]] inline bool has_any(std::string_view text, Test test) {
    const auto in_ends = [&]<class Part>(Part first) {
        Part last = 0;
        std::memcpy(&first, text.data(), sizeof first);
        std::memcpy(&last, text.data() + text.size() - sizeof last, sizeof last);
        using Halves = std::uint64_t __attribute__((vector_size(block_size)));
        constexpr std::uint64_t copies = ~std::uint64_t{0} / static_cast<Part>(~Part{0});
        return lanes(test(reinterpret_cast<Block>(Halves{first * copies, last * copies}))) != 0;
    };
    if (text.size() >= block_size || text.size() < 2) return find_first(text, 0, test) < text.size();
    return text.size() >= 8   ? in_ends(std::uint64_t{})
           : text.size() >= 4 ? in_ends(std::uint32_t{})
                              : in_ends(std::uint16_t{});
}

inline std::size_t find_line_end(std::string_view text, std::size_t at) {
    return find_first(text, at, line_ends_in);
}

inline bool is_ascii(std::string_view text) {
    return !has_any(text, [](Block bytes) { return bytes; });
}

}  // namespace movetext::text

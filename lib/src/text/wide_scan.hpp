#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

#include "text/scan.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

// A loop over a long text is written once for any width of block, and gets the widest that the processor has.
namespace movetext::text {

/// What the environment variable MOVETEXT_VECTORS allows: "avx512", "avx2" or "off". Throws at any other value.
std::string_view allowed_vectors();
/// The size of the widest block that is allowed and that the processor has.
std::size_t widest_block_size();

/// So many bytes give a mask of one word.
inline constexpr std::size_t window_size = 64;

#if defined(__x86_64__)
#define MOVETEXT_AVX512 gnu::target("avx512bw,avx512vl,avx512vbmi,bmi,bmi2")

using WideBlock = signed char __attribute__((vector_size(32)));
/// Compilers do not compare these well, so that is left to where().
using WindowBlock = signed char __attribute__((vector_size(window_size)));

[[gnu::target("avx2")]] inline unsigned lanes(const WideBlock& holds) {
    return static_cast<unsigned>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(holds)));
}
[[MOVETEXT_AVX512]] inline std::uint64_t lanes(const WindowBlock& holds) {
    return _mm512_movepi8_mask(reinterpret_cast<__m512i>(holds));
}
[[MOVETEXT_AVX512]] inline std::uint64_t where_in_window(const char* bytes, char wanted) {
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(bytes), _mm512_set1_epi8(wanted));
}

template <class Scan>
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] auto scan_with_avx2(Scan scan) {
    return scan.template operator()<WideBlock>();
}
template <class Scan>
[[MOVETEXT_AVX512, gnu::flatten]] auto scan_with_avx512(Scan scan) {
    return scan.template operator()<WindowBlock>();
}
#endif

/// Calls `scan<Block>()`. No function that it calls may take or give a wide block by value.
template <std::size_t widest = window_size, class Scan>
auto scan_widely(Scan scan) {
#if defined(__x86_64__)
    static const std::size_t size = widest_block_size();
    if constexpr (widest == window_size) {
        if (size == window_size) return scan_with_avx512(scan);
    }
    if (size >= sizeof(WideBlock)) return scan_with_avx2(scan);
#endif
    return scan.template operator()<Block>();
}

/// A bit for each byte of a window that is one of these.
template <class Block, char... wanted>
[[gnu::always_inline]] inline std::uint64_t where(const char* bytes) {
    std::uint64_t bits = 0;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < window_size; at += sizeof(Block)) {
        Block block;
        std::memcpy(&block, bytes + at, sizeof block);
        bits |= std::uint64_t{lanes((... | (block == wanted)))} << at;
    }
    return bits;
}

#if defined(__x86_64__)
template <std::same_as<WindowBlock> Block, char... wanted>
[[gnu::always_inline]] inline std::uint64_t where(const char* bytes) {
    return (... | where_in_window(bytes, wanted));
}
#endif

}  // namespace movetext::text

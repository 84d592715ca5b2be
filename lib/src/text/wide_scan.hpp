#pragma once

#include "text/scan.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

// A loop over a long text is written once for any width of block, and gets the widest that the processor has.
namespace movetext::text {

#if defined(__x86_64__)
using WideBlock = signed char __attribute__((vector_size(32)));

[[gnu::target("avx2")]] inline unsigned lanes(const WideBlock& holds) {
    return static_cast<unsigned>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(holds)));
}

template <class Scan>
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] auto scan_with_avx2(Scan scan) {
    return scan.template operator()<WideBlock>();
}
#endif

/// Calls `scan<Block>()`. No function that it calls may take or give a wide block by value.
template <class Scan>
auto scan_widely(Scan scan) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return scan_with_avx2(scan);
#endif
    return scan.template operator()<Block>();
}

}  // namespace movetext::text

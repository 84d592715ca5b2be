// Highway compiles this file once for each instruction set. Narrower vectors than AVX2's hold too few games to pay.
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reader/screen/kernels.cpp"

#include "reader/screen/kernels.hpp"

#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>

#include "text/wide_scan.hpp"

#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
// Each builds on those before it.
// clang-format off
#include "reader/screen/sets-inl.hpp"
#include "reader/screen/bounds-inl.hpp"
#include "reader/screen/lanes-inl.hpp"
#include "reader/screen/words-inl.hpp"
// clang-format on
#endif

#if HWY_ONCE
namespace movetext::reader::screen {

std::span<const Kernels> usable_kernels() {
    static const std::vector<Kernels> usable = [] {
        std::vector<Kernels> all;
        // hwy::SupportedTargets() would load Highway's library, which spends milliseconds on a timer at every start.
#if HWY_TARGETS & HWY_AVX3_DL
        if (__builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vl") &&
            __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq"))
            all.push_back({"avx512", N_AVX3_DL::find_words, N_AVX3_DL::play_lanes});
#endif
#if HWY_TARGETS & HWY_AVX3
        if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
            __builtin_cpu_supports("avx512vl"))
            all.push_back({"avx512", N_AVX3::find_words, N_AVX3::play_lanes});
#endif
#if HWY_TARGETS & HWY_AVX2
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma"))
            all.push_back({"avx2", N_AVX2::find_words, N_AVX2::play_lanes});
#endif
        return all;
    }();
    return usable;
}

const Kernels* chosen_kernels() {
    const std::string_view widest = text::allowed_vectors();
    for (const Kernels& kernels : usable_kernels()) {
        if (kernels.name == widest || widest == "avx512") return &kernels;
    }
    return nullptr;
}

}  // namespace movetext::reader::screen
#endif

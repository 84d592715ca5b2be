#include "text/wide_scan.hpp"

#include <cstdlib>
#include <stdexcept>

namespace movetext::text {

std::string_view allowed_vectors() {
    const char* const setting = std::getenv("MOVETEXT_VECTORS");
    const std::string_view widest = setting == nullptr || *setting == '\0' ? "avx512" : setting;
    if (widest != "avx512" && widest != "avx2" && widest != "off")
        throw std::runtime_error{"MOVETEXT_VECTORS must be avx512, avx2 or off"};
    return widest;
}

std::size_t widest_block_size() {
#if defined(__x86_64__)
    if (allowed_vectors() == "avx512" && __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vl"))
        return sizeof(WindowBlock);
    if (allowed_vectors() != "off" && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return sizeof(WideBlock);
#endif
    return block_size;
}

}  // namespace movetext::text

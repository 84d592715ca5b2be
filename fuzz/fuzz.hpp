#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace movetext::fuzz {

inline void require(bool holds, std::string_view fault) {
    if (holds) return;
    std::fwrite(fault.data(), 1, fault.size(), stderr);
    std::fputc('\n', stderr);
    std::abort();
}

inline void require_no(const std::string& fault) {
    require(fault.empty(), fault);
}

inline std::string text_of(const std::uint8_t* data, std::size_t size) {
    return {data, data + size};
}

}  // namespace movetext::fuzz

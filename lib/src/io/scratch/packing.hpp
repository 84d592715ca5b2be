#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

// Values as bytes, for a Spool or a Sorter.
namespace movetext::io {

/// The highest byte comes first, so that the bytes sort as the numbers do.
template <std::unsigned_integral Number>
void pack(Number number, std::string& out) {
    char bytes[sizeof number];
    for (std::size_t i = 0; i < sizeof number; ++i)
        bytes[i] = static_cast<char>(number >> (8 * (sizeof number - 1 - i)));
    out.append(bytes, sizeof number);
}

inline void pack_text(std::string_view text, std::string& out) {
    out += static_cast<char>(std::min<std::size_t>(text.size(), 255));
    if (text.size() >= 255) pack(static_cast<std::uint32_t>(text.size()), out);
    out += text;
}

/// Takes a value off the front of `bytes`.
template <std::unsigned_integral Number>
Number unpack(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < sizeof(Number); ++i) number = number << 8 | static_cast<unsigned char>(bytes[i]);
    bytes.remove_prefix(sizeof(Number));
    return static_cast<Number>(number);
}

inline std::string_view unpack_text(std::string_view& bytes) {
    std::size_t size = unpack<std::uint8_t>(bytes);
    if (size == 255) size = unpack<std::uint32_t>(bytes);
    const std::string_view text = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return text;
}

}  // namespace movetext::io

#pragma once

#include <cstddef>
#include <string_view>

namespace movetext::text {

/// A range of bytes.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    constexpr std::size_t size() const { return end - begin; }
    constexpr std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
};

}  // namespace movetext::text

#pragma once

#include <cstdint>
#include <string_view>

#include "text/span.hpp"

namespace movetext::record {

struct Tag {
    enum class Form : std::uint8_t {
        standard,
        loose,   ///< odd spaces, curly quotes, or a quote or backslash that was not escaped
        broken,  ///< a quote or bracket is missing, the value runs over a line end, or other text follows
    };

    std::string_view name;
    std::string_view value;
    text::Span span;        ///< from bracket to bracket; empty for a tag that was added later
    text::Span value_span;  ///< between the quotes
    Form form = Form::standard;
    bool repeated = false;  ///< an earlier tag of this game has the same name
};

/// Whether a value is one of PGN's ways to say nothing, such as "?", "-" and "????.??.??".
constexpr bool is_unknown(std::string_view value) {
    if (value.empty() || value == "-") return true;
    return value.front() == '?' && value.find_first_not_of("?-. ") == std::string_view::npos;
}

}  // namespace movetext::record

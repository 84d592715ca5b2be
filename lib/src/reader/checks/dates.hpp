#pragma once

#include <cstdint>
#include <string_view>

namespace movetext::reader {

enum class DateForm : std::uint8_t {
    standard,    ///< YYYY.MM.DD, with `?` for unknown digits
    other,       ///< a date in another form, or text that is not known to be one
    impossible,  ///< numbers that make no date in any order
};

DateForm judge_date(std::string_view value);

}  // namespace movetext::reader

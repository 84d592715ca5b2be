#pragma once

#include <string_view>

namespace movetext::io {

// The iconv names of the supersets that real files need.
inline constexpr std::string_view gbk = "GB18030";
inline constexpr std::string_view big5 = "CP950";

/// `gbk`, `big5`, or empty for text that is in neither.
std::string_view chinese_encoding(std::string_view head);

}  // namespace movetext::io

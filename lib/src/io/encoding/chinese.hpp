#pragma once

#include <string_view>

namespace movetext::io {

// The iconv names of the supersets that real files need.
inline constexpr std::string_view gbk = "GB18030";
inline constexpr std::string_view big5 = "CP950";

struct ChineseVerdict {
    std::string_view encoding;  ///< `gbk`, `big5`, or empty for text that is in neither
    bool by_moves = false;      ///< xiangqi moves say so, which leaves no doubt
    bool possible = false;      ///< every byte outside ASCII is part of a pair
};

/// Judges text that is not UTF-8.
ChineseVerdict judge_chinese(std::string_view bytes);

}  // namespace movetext::io

#pragma once

#include <array>
#include <string_view>

// The encodings of one byte a character that are told apart without being named.
namespace movetext::io {

inline constexpr std::string_view western = "Windows-1252";

/// The likelier come first.
inline constexpr std::array<std::string_view, 6> code_pages{western,        "Windows-1250", "ISO-8859-2",
                                                            "Windows-1251", "KOI8-R",       "CP866"};

/// How often words, read in one of the code_pages, are spelt as no language would: a capital after a small letter, a
/// symbol among letters, two alphabets in one word.
int count_misspellings(std::string_view words, std::string_view code_page);

}  // namespace movetext::io

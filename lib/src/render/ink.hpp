#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Colour in the terminal. An ink is the parameters of an SGR escape, such as "1;31".
namespace movetext::render {

namespace ink {
inline constexpr std::string_view bold = "1";
inline constexpr std::string_view faint = "2";
inline constexpr std::string_view reversed = "7";
inline constexpr std::string_view red = "31";
}  // namespace ink

/// The text itself if `color` is off.
std::string inked(std::string_view text, std::string_view ink, bool color);

/// The columns that a line takes, not counting its colour escapes.
std::size_t visible_width(std::string_view line);

/// The line with spaces added up to `width` columns.
std::string padded_to(std::string line, std::size_t width);

/// Users' text, made printable and broken into lines of at most `width` columns, between words where it can be.
std::vector<std::string> printable_lines(std::string_view text, std::size_t width);

}  // namespace movetext::render

#include "render/ink.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text/unicode.hpp"

namespace movetext::render {

std::string inked(std::string_view text, std::string_view ink, bool color) {
    return color && !text.empty() ? fmt::format("\x1B[{}m{}\x1B[0m", ink, text) : std::string{text};
}

std::size_t visible_width(std::string_view line) {
    std::size_t width = 0;
    for (;;) {
        const std::size_t escape = line.find('\x1B');
        width += text::display_width(line.substr(0, escape));
        const std::size_t end = line.find('m', escape);
        if (end == std::string_view::npos) return width;
        line.remove_prefix(end + 1);
    }
}

std::string padded_to(std::string line, std::size_t width) {
    line.append(width - std::min(width, visible_width(line)), ' ');
    return line;
}

}  // namespace movetext::render

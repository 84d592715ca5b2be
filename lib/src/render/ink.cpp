#include "render/ink.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/strings.hpp"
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

std::vector<std::string> printable_lines(std::string_view text, std::size_t width) {
    const std::string shown = text::printable(text);
    std::vector<std::string> lines;
    for (std::string_view rest = text::trim(shown); !rest.empty();) {
        std::size_t end = 0;
        for (std::size_t used = 0; end < rest.size();) {
            const std::size_t size = text::first_character(rest.substr(end)).size;
            used += text::display_width(rest.substr(end, size));
            if (used > width && end > 0) break;
            end += size;
        }
        if (end < rest.size()) end = std::min(end, rest.rfind(' ', end));
        lines.emplace_back(text::trim(rest.substr(0, end)));
        rest = text::trim(rest.substr(end));
    }
    return lines;
}

}  // namespace movetext::render

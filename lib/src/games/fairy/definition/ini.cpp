#include "games/fairy/definition/ini.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::games::fairy {
namespace {

Section open_section(std::string_view header, std::size_t line) {
    const std::size_t close = header.find(']');
    const std::string_view inside = header.substr(0, close).substr(1);
    const std::size_t colon = inside.find(':');
    Section section{.line = line, .name = text::trim(inside.substr(0, colon))};
    if (colon != std::string_view::npos) section.parent = text::trim(inside.substr(colon + 1));
    const bool parent_missing = colon != std::string_view::npos && section.parent.empty();
    if (close != header.size() - 1 || section.name.empty() || parent_missing) {
        section.mistakes.push_back({line, header, "a game opens with [name] or [name:parent]"});
    }
    return section;
}

void add_setting(std::string_view content, std::size_t line, Section& section) {
    const std::size_t equals = content.find('=');
    if (equals == std::string_view::npos || equals == 0) {
        section.mistakes.push_back({line, content, "expected key = value"});
    } else {
        section.settings.push_back(
            {line, text::trim(content.substr(0, equals)), text::trim(content.substr(equals + 1))});
    }
}

}  // namespace

std::vector<Section> read_sections(std::string_view ini) {
    if (ini.starts_with(text::byte_order_mark)) ini.remove_prefix(text::byte_order_mark.size());
    std::vector<Section> sections;
    std::size_t line = 0;
    for (const std::string_view whole : text::split_lines(ini)) {
        ++line;
        const std::string_view content = text::trim(whole);
        if (content.empty() || content[0] == '#' || content[0] == ';') continue;
        if (content[0] == '[') {
            sections.push_back(open_section(content, line));
        } else if (sections.empty()) {
            const std::string_view key = text::trim(content.substr(0, content.find('=')));
            sections.push_back({.line = line, .mistakes = {{line, key, "no [name] line has opened a game"}}});
        } else if (!sections.back().name.empty()) {
            add_setting(content, line, sections.back());
        }
    }
    return sections;
}

}  // namespace movetext::games::fairy

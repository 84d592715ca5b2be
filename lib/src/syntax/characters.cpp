#include "syntax/characters.hpp"

#include <array>

#include "text/scan.hpp"
#include "text/unicode.hpp"

namespace movetext::syntax {
namespace {

template <bool cross_lines>
std::size_t skip_blank_run(std::string_view text, std::size_t at) {
    while (at < text.size()) {
        const char byte = text[at];
        if (byte > ' ' && byte <= '~') break;
        if (text::is_space(byte)) {
            if (!cross_lines && text::is_line_end(byte)) break;
            ++at;
            continue;
        }
        const text::Character character = text::first_character(text.substr(at));
        if (!is_blank(character.code)) break;
        at += character.size;
    }
    return at;
}

}  // namespace

bool is_blank(char32_t code) {
    if (code < 0x80) return text::is_space(static_cast<char>(code)) || code == 0x1A;
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x200E || code == 0x2028 || code == 0x2029 ||
           code == 0x202F || code == 0x2060 || code == 0x3000 || code == 0xFEFF;
}

std::string_view plain_form(char32_t code) {
    static constexpr auto ascii = [] {
        std::array<char, 128> all{};
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<char>(i);
        return all;
    }();
    constexpr char32_t full_width_offset = 0xFEE0;
    if (code >= 0xFF01 && code <= 0xFF5E) return {&ascii[code - full_width_offset], 1};
    if ((code >= 0x2010 && code <= 0x2015) || code == U'−') return "-";
    switch (code) {
        case U'×': return "x";
        case U'…': return "...";
        case U'½': return "1/2";
        case U'‼': return "!!";
        case U'⁇': return "??";
        case U'⁉': return "!?";
        case U'⁈': return "?!";
        case U'†': return "+";
        case U'‡': return "#";
        default: return {};
    }
}

std::size_t quote_size(std::string_view text, std::size_t at) {
    if (at >= text.size()) return 0;
    if (text[at] == '"') return 1;
    const auto [code, size] = text::first_character(text.substr(at));
    return code == U'“' || code == U'”' || code == U'„' ? size : 0;
}

std::size_t skip_blanks(std::string_view text, std::size_t at) {
    return skip_blank_run<true>(text, at);
}

std::size_t skip_blanks_in_line(std::string_view text, std::size_t at) {
    return skip_blank_run<false>(text, at);
}

std::string_view line_ahead(std::string_view text, std::size_t at, std::size_t most) {
    const std::string_view near = text.substr(at, 4 * most);
    const std::string_view line = near.substr(0, text::find_line_end(near, 0));
    return line.size() <= most ? line : text::first_characters(line, most);
}

bool at_line_start(std::string_view text, std::size_t at) {
    if (text.substr(0, at).ends_with(text::byte_order_mark)) at -= text::byte_order_mark.size();
    return at == 0 || text::is_line_end(text[at - 1]);
}

}  // namespace movetext::syntax

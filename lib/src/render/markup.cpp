#include "render/markup.hpp"

#include "text/unicode.hpp"

namespace movetext::render {

std::string markup_text(std::string_view text) {
    const std::string shown = text::printable(text);
    std::string markup;
    for (std::string_view rest = shown; !rest.empty();) {
        const text::Character character = text::first_character(rest);
        switch (character.code) {
            case '&': markup += "&amp;"; break;
            case '<': markup += "&lt;"; break;
            case '>': markup += "&gt;"; break;
            case '"': markup += "&quot;"; break;
            case 0xFFFE:
            case 0xFFFF: markup += "\uFFFD"; break;  // XML forbids these two
            default: markup += rest.substr(0, character.size);
        }
        rest.remove_prefix(character.size);
    }
    return markup;
}

}  // namespace movetext::render

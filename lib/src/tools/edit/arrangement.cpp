#include "tools/edit/arrangement.hpp"

#include "syntax/characters.hpp"
#include "tools/output/separator.hpp"

namespace movetext::edit {

void Arrangement::add(io::Sorter& sorter, std::string_view key, Part part, std::string_view text) {
    sorter.add(key, record_.assign(1, static_cast<char>(part)).append(text));
}

void Arrangement::add_text(std::string_view text) {
    if (!text.empty()) add(layout_, "", Part::text, text);
}

void Arrangement::add_border() {
    add(layout_, "", Part::border, "");
}

void Arrangement::add_fixed(GameText game) {
    add(layout_, "", game.sealed ? Part::sealed_game : Part::open_game, game.text);
}

void Arrangement::add_place() {
    add(layout_, "", Part::place, "");
}

void Arrangement::add_moving(GameText game, std::string_view key) {
    add(moving_, key, game.sealed ? Part::sealed_game : Part::open_game, game.text);
}

void Arrangement::write(const tools::Context& context, tools::Rewriter& rewriter) {
    tools::GameSeparator separator{context};
    const auto write = [&](std::string_view text, bool is_game) {
        rewriter.append(text);
        separator.follow(text, is_game);
    };
    bool needs_separator = false;
    while (const auto entry = layout_.next()) {
        std::string_view text = entry->value;
        if (static_cast<Part>(text.front()) == Part::place) text = moving_.next().value().value;
        const auto part = static_cast<Part>(text.front());
        text.remove_prefix(1);
        const std::size_t blanks = syntax::skip_blanks(text, 0);
        if (blanks > 0) write(text.substr(0, blanks), false);
        text.remove_prefix(blanks);
        needs_separator = needs_separator || part == Part::border;
        if (text.empty()) continue;
        if (needs_separator) write(separator.before(text), false);
        write(text, part != Part::text);
        if (part != Part::text) needs_separator = part == Part::open_game;
    }
}

}  // namespace movetext::edit

#include "render/svg/picture.hpp"

#include <fmt/format.h>

#include "games/notation/letters.hpp"
#include "render/markup.hpp"
#include "render/svg/pieces.hpp"
#include "text/unicode.hpp"

namespace movetext::render {
namespace {

constexpr int bar_height = 72;
constexpr int bar_letter_width = 19;  // on average

constexpr std::string_view check_glow =
    R"(<g fill="#f01010" opacity=".75"><circle cx="50" cy="50" r="49" opacity=".4"/>)"
    R"(<circle cx="50" cy="50" r="44" opacity=".5"/><circle cx="50" cy="50" r="38" opacity=".7"/></g>)";

std::string mark_drawing(bool round, std::string_view color) {
    return fmt::format(R"(<rect width="100" height="100" rx="{}" fill="{}" opacity="{}"/>)", round ? 50 : 0, color,
                       round ? .7 : .45);
}

void add_board(const games::Diagram& diagram, const BoardGeometry& board, int top, Picture& picture) {
    const auto put = [&](std::string drawing, games::Cell cell) {
        picture.stamps.push_back(
            {std::move(drawing), board.edge(board.view.column(cell)), top + board.edge(board.view.row(cell))});
    };
    picture.stamps.push_back({surface_drawing(board), 0, top, board.width(), board.height()});
    if (board.medium == Medium::screen) {
        const games::Trace& move = diagram.last_move;
        for (const games::Cell cell : move.path) put(mark_drawing(board.on_points(), "#9bc700"), cell);
        for (const games::Cell cell : move.captured) {
            if (!holds_cell(move.path, cell)) put(mark_drawing(true, "#f0a030"), cell);
        }
        if (diagram.check) put(std::string{check_glow}, *diagram.check);
    }
    for (games::Cell cell = 0; const char letter : diagram.cells) {
        if (letter != games::Diagram::empty) put(piece_drawing(*diagram.layout, letter), cell);
        ++cell;
    }
}

std::string bar_text(std::string_view words, int x, std::string_view anchor, int room) {
    return fmt::format(R"(<text x="{}" y="47" font-family="sans-serif" font-size="32" text-anchor="{}" )"
                       R"(fill="#2b2622">{}</text>)",
                       x, anchor, markup_text(text::clipped(words, std::max(room / bar_letter_width, 1))));
}

/// Each kind of piece once, with its count, from `right` leftwards. Gives the width that they take.
int add_hand(const games::Diagram& diagram, games::Side side, int right, int top, Picture& picture) {
    std::string letters;
    for (const char letter : diagram.hands) {
        if (games::side_of_letter(letter) == side && letters.find(letter) == std::string::npos) letters += letter;
    }
    constexpr int widest = 96;
    const int step = std::min(widest, right / std::max(static_cast<int>(letters.size()), 1));
    const int taken = step * static_cast<int>(letters.size());
    for (int x = right - taken; const char letter : letters) {
        const auto count = std::count(diagram.hands.begin(), diagram.hands.end(), letter);
        picture.stamps.push_back(
            {fmt::format(R"svg(<g transform="scale(.7)">{}</g>{})svg", piece_drawing(*diagram.layout, letter),
                         count > 1 ? bar_text(std::to_string(count), 62, "start", widest) : ""),
             x, top, widest + bar_letter_width, bar_height});
        x += step;
    }
    return taken;
}

void add_bar(const games::Diagram& diagram, const BoardGeometry& board, bool below, const BarTexts& texts,
             Picture& picture) {
    constexpr int inset = 16;
    const games::Side side = below != board.view.flip ? games::Side::white : games::Side::black;
    const int width = board.width();
    const int top = below ? picture.height - bar_height : 0;
    const auto put = [&](std::string drawing) {
        picture.stamps.push_back({std::move(drawing), 0, top, width, bar_height});
    };
    if (board.medium == Medium::screen) {
        put(fmt::format(R"(<rect width="{}" height="{}" fill="#edebe9"/>)", width, bar_height));
    }
    int taken = add_hand(diagram, side, width - std::max(inset, board.margin()), top, picture);
    if (const std::string& words = below ? texts.below : texts.above; taken == 0 && !words.empty()) {
        put(bar_text(words, width - inset, "end", width / 2));
        taken = std::min(static_cast<int>(words.size()) * bar_letter_width, width / 2);
    }
    const std::string& player = texts.players[index(side)];
    if (!player.empty()) put(bar_text(player, inset, "start", width - taken - 3 * inset));
}

}  // namespace

Picture board_picture(const games::Diagram& diagram, PictureStyle style, const BarTexts* texts) {
    const BoardGeometry board{{*diagram.layout, style.flip}, style.medium};
    const int top = texts || !diagram.hands.empty() ? bar_height : 0;
    Picture picture{board.width(), board.height() + 2 * top};
    add_board(diagram, board, top, picture);
    if (top == 0) return picture;
    for (const bool below : {false, true}) add_bar(diagram, board, below, texts ? *texts : BarTexts{}, picture);
    return picture;
}

}  // namespace movetext::render

#include "render/text_board.hpp"

#include <fmt/format.h>

#include <array>

#include "games/notation/letters.hpp"
#include "render/board_view.hpp"
#include "render/ink.hpp"
#include "text/unicode.hpp"

namespace movetext::render {
namespace {

using games::Cell;
using games::Shape;
using games::Side;
using games::Surface;

// Entries of the 256-colour palette. Every square has a background of middle brightness, on which both white and
// black pieces stand out whatever the terminal's own colours are.
namespace palette {
constexpr int light_square = 137;
constexpr int dark_square = 95;
constexpr int light_trail = 106;
constexpr int dark_trail = 64;
constexpr int baize = 29;
constexpr int baize_trail = 36;
constexpr int paper = 180;
constexpr int tablet = 230;
constexpr int paper_trail = 149;
constexpr int check = 203;
constexpr int white = 231;
constexpr int black = 16;
constexpr int red = 124;
constexpr int number = 181;
constexpr int grid = 94;
}  // namespace palette

/// Hollow for White and solid for Black, or none for a shape that bears a letter or a glyph.
std::array<std::string_view, 2> figurines_of(Shape shape) {
    switch (shape) {
        case Shape::king:
        case Shape::crowned: return {"♔", "♚"};
        case Shape::queen: return {"♕", "♛"};
        case Shape::rook: return {"♖", "♜"};
        case Shape::bishop: return {"♗", "♝"};
        case Shape::knight: return {"♘", "♞"};
        case Shape::pawn: return {"♙", "♟"};
        case Shape::man:
        case Shape::disc: return {"○", "●"};
        case Shape::lettered:
        case Shape::tablet: break;
    }
    return {};
}

std::string piece_symbol(const games::Layout& layout, char letter, const BoardStyle& style) {
    const games::PieceKind& kind = layout.kind(letter);
    const std::size_t side = index(games::side_of_letter(letter));
    if (style.ascii) {
        if (kind.shape == Shape::man) return {"wb"[side]};
        if (kind.shape == Shape::crowned) return {"WB"[side]};
        if (kind.shape == Shape::disc) return {"OX"[side]};
        return {letter};
    }
    if (kind.shape == Shape::tablet && !kind.glyphs[side].empty()) {
        if (style.color || kind.glyphs[0] != kind.glyphs[1]) return kind.glyphs[side];
    }
    const std::string_view figurine = figurines_of(kind.shape)[style.color ? 1 : side];
    return figurine.empty() ? text::printable({&letter, 1}) : std::string{figurine};
}

int piece_color(const games::Layout& layout, char letter) {
    if (games::side_of_letter(letter) == Side::black) return palette::black;
    return layout.surface == Surface::river ? palette::red : palette::white;
}

std::string painted(std::string_view text, int color, int background, const BoardStyle& style, bool bold = false) {
    if (!style.color) return std::string{text};
    return inked(text, fmt::format("{}38;5;{};48;5;{}", bold ? "1;" : "", color, background), true);
}

class TextBoard {
public:
    TextBoard(const games::Diagram& diagram, const BoardStyle& style)
        : diagram_{diagram}, layout_{*diagram.layout}, style_{style}, view_{layout_, style.flip} {}

    std::vector<std::string> lines() && {
        layout_.surface == Surface::river ? add_grid() : add_squares();
        for (const Side side : {Side::black, Side::white}) add_hand(side);
        for (std::string& line : lines_) line.erase(line.find_last_not_of(' ') + 1);
        return std::move(lines_);
    }

private:
    std::string_view pick(std::string_view unicode, std::string_view ascii) const {
        return style_.ascii ? ascii : unicode;
    }
    bool on_trail(Cell cell) const { return holds_cell(diagram_.last_move.path, cell); }
    bool was_taken(Cell cell) const { return holds_cell(diagram_.last_move.captured, cell); }

    /// Without colour, the signs on either side of a cell mark a check and the last move.
    std::array<std::string_view, 2> brackets(Cell cell, std::string_view left, std::string_view right) const {
        if (!style_.color && diagram_.check == cell) return {"!", "!"};
        if (!style_.color && on_trail(cell)) return {"[", "]"};
        return {left, right};
    }

    void add_squares() {
        const std::string_view bar = style_.color ? "" : pick("│", "|");
        add_border(pick("┌", "+"), pick("┐", "+"));
        for (int row = 0; row < layout_.ranks; ++row) {
            std::string line =
                fmt::format("{:>2} {}", view_.numbered() ? number_at_edge(row, 0) : view_.rank_label(row), bar);
            for (int column = 0; column < layout_.files; ++column) line += square(view_.cell(row, column));
            lines_.push_back(fmt::format("{}{} {}", line, bar, number_at_edge(row, layout_.files - 1)));
        }
        add_border(pick("└", "+"), pick("┘", "+"));
        if (!view_.numbered()) add_file_labels(style_.color ? 4 : 5, 3);
    }

    /// Pieces hide their squares' numbers, so the margins repeat those of the outermost squares.
    std::string_view number_at_edge(int row, int edge) const {
        const std::string_view number = view_.number(view_.cell(row, edge));
        return number.empty() ? view_.number(view_.cell(row, edge == 0 ? 1 : edge - 1)) : number;
    }

    void add_border(std::string_view left, std::string_view right) {
        if (style_.color) return;
        std::string line = fmt::format("   {}", left);
        for (int column = 0; column < layout_.files; ++column) line += pick("───", "---");
        lines_.push_back(line.append(right));
    }

    void add_file_labels(std::size_t indent, int step) {
        std::string line(indent, ' ');
        for (int column = 0; column < layout_.files; ++column)
            line += fmt::format("{:<{}}", view_.file_label(column), step);
        lines_.push_back(std::move(line));
    }

    int square_color(Cell cell) const {
        if (diagram_.check == cell) return palette::check;
        if (layout_.surface == Surface::baize) {
            return on_trail(cell) ? palette::light_trail : was_taken(cell) ? palette::baize_trail : palette::baize;
        }
        if (on_trail(cell)) return view_.is_dark(cell) ? palette::dark_trail : palette::light_trail;
        return view_.is_dark(cell) ? palette::dark_square : palette::light_square;
    }

    std::string square(Cell cell) const {
        const char letter = diagram_.cells[cell];
        const auto [left, right] = brackets(cell, " ", " ");
        if (letter != games::Diagram::empty) {
            const std::string face = fmt::format("{}{}{}", left, piece_symbol(layout_, letter, style_), right);
            return painted(face, piece_color(layout_, letter), square_color(cell), style_, true);
        }
        const bool shows_number = !view_.number(cell).empty() && left == " " && !was_taken(cell);
        const std::string face = shows_number ? fmt::format("{:>2} ", view_.number(cell))
                                              : fmt::format("{}{}{}", left, empty_square(cell), right);
        return painted(face, palette::number, square_color(cell), style_);
    }

    std::string_view empty_square(Cell cell) const {
        if (was_taken(cell)) return pick("×", "x");
        return !view_.chequered() || (view_.is_dark(cell) && !style_.color) ? pick("·", ".") : " ";
    }

    void add_grid() {
        for (int row = 0; row < layout_.ranks; ++row) {
            std::string line = fmt::format("{:>2} ", view_.rank_label(row));
            for (int column = 0; column < layout_.files; ++column) line += point(row, column);
            lines_.push_back(std::move(line));
            if (row + 1 < layout_.ranks)
                lines_.push_back("   " + painted(gap(row), palette::grid, palette::paper, style_));
        }
        add_file_labels(4, 4);
    }

    /// Four columns: the line from the left, the point or a piece two columns wide, and the line to the right.
    std::string point(int row, int column) const {
        const Cell cell = view_.cell(row, column);
        const char letter = diagram_.cells[cell];
        const std::string_view across = pick("─", "-");
        const std::string_view onward = column + 1 < layout_.files ? across : " ";
        const auto [left, right] = brackets(cell, column > 0 ? across : " ", onward);

        const bool empty = letter == games::Diagram::empty;
        std::string face = empty ? std::string{crossing(row, column)} : piece_symbol(layout_, letter, style_);
        if (text::display_width(face) < 2) face += empty || !style_.color ? onward : " ";
        const int ground = diagram_.check == cell ? palette::check
                           : on_trail(cell)       ? palette::paper_trail
                           : empty                ? palette::paper
                                                  : palette::tablet;
        return painted(left, palette::grid, palette::paper, style_) +
               painted(face, empty ? palette::grid : piece_color(layout_, letter), ground, style_, !empty) +
               painted(right, palette::grid, palette::paper, style_);
    }

    std::string_view crossing(int row, int column) const {
        constexpr std::string_view crossings[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
        const int across = column == 0 ? 0 : column + 1 < layout_.files ? 1 : 2;
        const bool top = row == 0 || (across == 1 && view_.above_river(row - 1));
        const bool bottom = row + 1 == layout_.ranks || (across == 1 && view_.above_river(row));
        return pick(crossings[top ? 0 : bottom ? 2 : 1][across], "+");
    }

    /// The line below a row: the files, a palace's diagonals, or the river.
    std::string gap(int row) const {
        const std::string_view bar = pick("│", "|");
        if (view_.above_river(row)) {
            std::string water;
            for (int column = 1; column < layout_.files; ++column) water += column > 1 ? "  ~ " : " ~ ";
            return fmt::format(" {}{}{}  ", bar, water, bar);
        }
        const int palace_row = row < 2 ? row : row - (layout_.ranks - 3);
        std::string line;
        for (int column = 0; column < layout_.files; ++column) {
            const int palace_column = column - (layout_.files / 2 - 1);
            const bool in_palace = palace_row >= 0 && (palace_column == 0 || palace_column == 1);
            const std::string_view diagonal = palace_row == palace_column ? pick("╲", "\\") : pick("╱", "/");
            line += fmt::format(" {} {}", bar, in_palace ? diagonal : " ");
        }
        return line;
    }

    void add_hand(Side side) {
        std::string letters = diagram_.hands;
        std::erase_if(letters, [&](char letter) { return games::side_of_letter(letter) != side; });
        if (!letters.empty()) lines_.push_back("   in hand: " + piece_row(layout_, letters, style_));
    }

    const games::Diagram& diagram_;
    const games::Layout& layout_;
    BoardStyle style_;
    BoardView view_;
    std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> board_lines(const games::Diagram& diagram, const BoardStyle& style) {
    return TextBoard{diagram, style}.lines();
}

std::string piece_row(const games::Layout& layout, std::string_view letters, const BoardStyle& style) {
    const int ground = layout.surface == Surface::river ? palette::tablet : palette::light_square;
    std::string row;
    for (std::size_t at = 0; at < letters.size();) {
        const char letter = letters[at];
        const std::size_t end = std::min(letters.find_first_not_of(letter, at), letters.size());
        std::string group = piece_symbol(layout, letter, style);
        if (end - at > 1) group += fmt::format("{}{}", style.ascii ? "x" : "×", end - at);
        if (style.color || end < letters.size()) group += ' ';
        row += painted(style.color && at == 0 ? ' ' + group : group, piece_color(layout, letter), ground, style);
        at = end;
    }
    return row;
}

}  // namespace movetext::render

#include "render/text_board.hpp"

#include <doctest/doctest.h>

#include "render/diagrams.hpp"
#include "render/ink.hpp"
#include "support/positions.hpp"
#include "text/strings.hpp"

namespace movetext::test {
namespace {

using games::Surface;

std::string drawn(const games::Diagram& diagram, const render::BoardStyle& style) {
    return '\n' + text::join(render::board_lines(diagram, style), "\n");
}

TEST_CASE("without colour, brackets mark the last move and exclamation marks a check") {
    CHECK(drawn(position("chess", "", "f3 e5 g4 Qh4#")->diagram(), {}) == R"(
   ┌────────────────────────┐
 8 │ ♜  ♞  ♝ [·] ♚  ♝  ♞  ♜ │
 7 │ ♟  ♟  ♟  ♟  ·  ♟  ♟  ♟ │
 6 │    ·     ·     ·     · │
 5 │ ·     ·     ♟     ·    │
 4 │    ·     ·     ·  ♙ [♛]│
 3 │ ·     ·     ·  ♙  ·    │
 2 │ ♙  ♙  ♙  ♙  ♙  ·     ♙ │
 1 │ ♖  ♘  ♗  ♕ !♔! ♗  ♘  ♖ │
   └────────────────────────┘
     a  b  c  d  e  f  g  h)");
}

TEST_CASE("a flipped board turns its pieces and its coordinates") {
    games::Diagram diagram = diagram_of(Surface::plain, {"k..", ".AK"});
    diagram.hands = "AAaK";
    CHECK(drawn(diagram, {.ascii = true, .flip = true}) == R"(
   +---------+
 1 | K  A  . |
 2 | .  .  k |
   +---------+
     c  b  a
   in hand: a
   in hand: Ax2 K)");
}

TEST_CASE("a numbered board shows its numbers on empty squares and in the margins") {
    games::Diagram diagram = diagram_of(Surface::chequered, {"...c", "..M.", "....", "...."});
    games::Layout layout = *diagram.layout;
    layout.numbers = {"7", "", "8", "", "", "5", "", "6", "3", "", "4", "", "", "1", "", "2"};
    diagram.layout = std::make_shared<games::Layout>(layout);
    diagram.last_move = {.path = {0, 10}, .captured = {5}};
    CHECK(drawn(diagram, {.ascii = true}) == R"(
   +------------+
 1 |    1     B | 2
 3 | 3    [w]   | 4
 5 |    x     6 | 6
 7 |[.]    8    | 8
   +------------+)");
}

TEST_CASE("a river board has its palaces, and letters where glyphs alone would not tell the sides apart") {
    const auto diagram =
        diagram_of(Surface::river, {"..g..", ".....", ".....", "h....", "....H", ".....", ".....", "..G.."});
    CHECK(drawn(diagram, {}) == R"(
 8  ┌───┬───將──┬───┐
    │   │ ╲ │ ╱ │   │
 7  ├───┼───┼───┼───┤
    │   │ ╱ │ ╲ │   │
 6  ├───┼───┼───┼───┤
    │   │   │   │   │
 5  h───┴───┴───┴───┤
    │ ~   ~   ~   ~ │
 4  ├───┬───┬───┬───H
    │   │   │   │   │
 3  ├───┼───┼───┼───┤
    │   │ ╲ │ ╱ │   │
 2  ├───┼───┼───┼───┤
    │   │ ╱ │ ╲ │   │
 1  └───┴───帥──┴───┘
    a   b   c   d   e)");
}

TEST_CASE("in colour, every piece has its own foreground and background, and the rows line up") {
    const auto lines = render::board_lines(diagram_of(Surface::baize, {"d.", "DD"}), {.color = true});
    CHECK(lines[0].find("\x1B[1;38;5;16;48;5;29m ● \x1B[0m") != std::string::npos);
    CHECK(lines[1].find("\x1B[1;38;5;231;48;5;29m ● \x1B[0m") != std::string::npos);
    CHECK(render::visible_width(lines[0]) == 9);
    CHECK(render::visible_width(lines[1]) == 9);
}

}  // namespace
}  // namespace movetext::test

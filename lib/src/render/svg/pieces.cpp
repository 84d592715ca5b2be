#include "render/svg/pieces.hpp"

#include <fmt/format.h>

#include <array>

#include "games/notation/letters.hpp"
#include "render/board_view.hpp"
#include "render/svg/lettering.hpp"

namespace movetext::render {
namespace {

using games::Shape;

struct PiecePaint {
    std::string_view body;
    std::string_view outline;
    std::string_view detail;
};

constexpr std::array<PiecePaint, 2> piece_paints{
    {{"#fdfaf3", "#2b2622", "#2b2622"}, {"#36322f", "#12100e", "#e8e2d6"}}};
constexpr std::array<PiecePaint, 2> tablet_paints{
    {{"#fdf3dc", "#6b4a22", "#b81d13"}, {"#fdf3dc", "#6b4a22", "#1c1a18"}}};
/// Red and black ink look alike in grey, so on paper Black's tablets are dark, as in books.
constexpr std::array<PiecePaint, 2> printed_tablet_paints{{{"#fff", "#222", "#a0140c"}, {"#222", "#222", "#fff"}}};

struct Outline {
    std::string_view body;
    std::string_view detail;  // lines drawn over the body
};

constexpr std::string_view chessman_foot = R"(<path d="M24 87h52v-5q0-7-7-7H31q-7 0-7 7z"/>)";

constexpr Outline outline_of(Shape shape) {
    switch (shape) {
        case Shape::king:
            return {R"(<path d="M47 9h6v7h7v6h-7v12h-6V22h-7v-6h7z"/>)"
                    R"(<path d="M33 75c-2-10-15-16-15-28 0-14 22-16 32-2 10-14 32-12 32 2 0 12-13 18-15 28z"/>)"
                    R"(<path d="M50 30q10 3 7 12L50 60l-7-18q-3-9 7-12z"/>)",
                    R"(<path d="M35 68q15-4 30 0"/>)"};
        case Shape::queen:
            return {R"(<path d="M32 75 17 33l18 19-2-29 12 26 5-30 5 30 12-26-2 29 18-19-15 42z"/>)"
                    R"(<circle cx="16" cy="30" r="5"/><circle cx="32" cy="20" r="5"/><circle cx="50" cy="16" r="5"/>)"
                    R"(<circle cx="68" cy="20" r="5"/><circle cx="84" cy="30" r="5"/>)",
                    R"(<path d="M34 67q16-4 32 0"/>)"};
        case Shape::rook:
            return {R"(<path d="M27 18h11v8h7v-8h10v8h7v-8h11v17l-8 7 3 33H32l3-33-8-7z"/>)",
                    R"(<path d="M38 42h24M36 68h28"/>)"};
        case Shape::bishop:
            return {R"(<path d="M41 66h18l7 9H34z"/><circle cx="50" cy="15" r="5"/>)"
                    R"(<path d="M50 20c11 8 18 18 18 27q0 9-9 14H41q-9-5-9-14c0-9 7-19 18-27z"/>)"
                    R"(<rect x="36" y="60" width="28" height="7" rx="3"/>)",
                    R"(<path d="m57 35-8 13"/>)"};
        case Shape::knight:
            return {R"(<path d="M32 75c0-13 13-17 17-30-5 4-9 5-14 7l-6 7q-4 2-9-2-4-3-2-8l13-20 5-5-1-11 11 8)"
                    R"(c21 0 30 20 26 54z"/>)",
                    R"(<path d="m36 34 2-2M53 28q14 8 13 36"/>)"};
        case Shape::pawn:
            return {R"(<path d="M44 48h12q1 17 11 27H33q10-10 11-27z"/><circle cx="50" cy="32" r="12"/>)"
                    R"(<rect x="37" y="43" width="26" height="7" rx="3"/>)"};
        case Shape::lettered: return {R"(<path d="M33 75 23 38q6-19 27-25 21 6 27 25L67 75z"/>)"};
        case Shape::man:
            return {R"(<circle cx="50" cy="50" r="36"/>)", R"(<circle cx="50" cy="50" r="24" opacity=".5"/>)"};
        case Shape::crowned:
            return {R"(<circle cx="50" cy="50" r="36"/>)",
                    R"(<path d="m34 63-6-25 13 10 9-17 9 17 13-10-6 25z" fill="#e0a92b"/>)"};
        case Shape::disc: return {R"(<circle cx="50" cy="50" r="40" stroke-width="2.5"/>)"};
        case Shape::tablet:
            return {R"(<circle cx="50" cy="50" r="43" stroke-width="2.5"/>)",
                    R"(<circle cx="50" cy="50" r="37.5" stroke-width="1.5"/>)"};
    }
    return {};
}

constexpr bool stands_on_foot(Shape shape) {
    return shape != Shape::man && shape != Shape::crowned && shape != Shape::disc && shape != Shape::tablet;
}

std::string inscription(const games::PieceKind& kind, std::size_t side, std::string_view color) {
    if (kind.shape != Shape::lettered && kind.shape != Shape::tablet) return "";
    const bool tablet = kind.shape == Shape::tablet;
    const std::string strokes = strokes_of(kind.glyphs[side]);
    return fmt::format(R"(<path transform="{}" fill="none" stroke="{}" stroke-width="{}" d="{}"/>)",
                       tablet ? "translate(25 25) scale(.5)" : "translate(34 31) scale(.32)", color, tablet ? 8 : 17,
                       strokes.empty() ? strokes_of({&kind.letter, 1}) : strokes);
}

}  // namespace

std::string piece_drawing(const games::Layout& layout, char letter, Medium medium) {
    const games::PieceKind& kind = layout.kind(letter);
    const std::size_t side = index(games::side_of_letter(letter));
    const PiecePaint& paint = (kind.shape != Shape::tablet ? piece_paints
                               : medium == Medium::paper   ? printed_tablet_paints
                                                           : tablet_paints)[side];
    const Outline outline = outline_of(kind.shape);
    const bool chessman = stands_on_foot(kind.shape);
    return fmt::format(R"(<g{} fill="{}" stroke="{}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">)"
                       R"({}{}<g fill="none" stroke="{}" stroke-width="2.5">{}</g>{}</g>)",
                       chessman ? R"svg( transform="matrix(1.08 0 0 1 -4 2)")svg" : "", paint.body, paint.outline,
                       outline.body, chessman ? chessman_foot : "", paint.detail, outline.detail,
                       inscription(kind, side, paint.detail));
}

}  // namespace movetext::render

#include "render/svg/figure.hpp"

#include <fmt/format.h>

#include "render/markup.hpp"
#include "text/unicode.hpp"

namespace movetext::render {
namespace {

constexpr int text_inset = 20;

/// No font is at hand to measure with, so this is a generous guess.
int text_width(std::string_view words, int size) {
    return static_cast<int>(text::display_width(text::printable(words))) * size * 3 / 5;
}

/// Writes in a strip, from `x` on or up to it, in smaller type if need be. Gives the width that the words take.
int add_text(std::string_view words, int x, std::string_view anchor, int room, int size, std::string_view style,
             Picture& strip) {
    constexpr int smallest = 21;
    if (words.empty()) return 0;
    std::size_t kept = static_cast<std::size_t>(room) / (smallest / 2);
    std::string shown = text::clipped(words, kept);
    while (size > smallest && text_width(shown, size) > room) --size;
    while (kept > 1 && text_width(shown, size) > room) shown = text::clipped(words, --kept);
    strip.stamps.push_back(
        {fmt::format(R"(<text x="{}" y="{}" font-family="sans-serif" font-size="{}" text-anchor="{}" {}>{}</text>)", x,
                     strip.height / 2 + size * 7 / 20, size, anchor, style, markup_text(shown)),
         0, 0, strip.width, strip.height});
    return text_width(shown, size) + text_inset;
}

Picture bar_picture(const PlayerBar& bar, int width) {
    constexpr int height = 72;
    constexpr std::string_view plain = R"(fill="#2b2622")";
    constexpr std::string_view bold = R"(fill="#2b2622" font-weight="bold")";
    Picture strip = strip_picture(width, height);
    if (bar.to_move) strip.place(strip_picture(text_inset / 2, height, "#4a7a00"), 0, 0);
    int right = width - text_inset;
    right -= add_text(bar.score, right, "end", right / 5, 38, bold, strip);
    if (!bar.score.empty()) right -= text_inset;  // bold figures and ½ are wider than text_width() guesses
    right -= add_text(bar.clock, right, "end", right / 4, 30, R"(fill="#5c5650")", strip);
    right -= add_text(bar.move, right, "end", right / 2, 32, plain, strip);
    add_text(bar.name, text_inset, "start", right - text_inset, 32, plain, strip);
    return strip;
}

}  // namespace

Picture figure_picture(const Figure& figure) {
    Picture picture = board_picture(figure.diagram, figure.style, figure.marks);
    if (figure.players) {
        const games::Side below = figure.style.flip ? games::Side::black : games::Side::white;
        Picture framed = bar_picture((*figure.players)[index(~below)], picture.width);
        framed.add_below(std::move(picture));
        framed.add_below(bar_picture((*figure.players)[index(below)], framed.width));
        picture = std::move(framed);
    }
    if (figure.caption.empty()) return picture;
    Picture foot = strip_picture(picture.width, 56, "#3d3935");
    add_text(figure.caption, foot.width / 2, "middle", foot.width - text_inset, 28, R"(fill="#fff")", foot);
    picture.add_below(std::move(foot));
    return picture;
}

}  // namespace movetext::render

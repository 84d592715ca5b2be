#pragma once

#include <span>
#include <string>
#include <string_view>

// How NAGs are shown to a reader.
namespace movetext::render {

struct Glyph {
    int nag;
    std::string_view sign;
    std::string_view ascii;  ///< empty if the sign has no ASCII form
    std::string_view meaning;
};

/// The NAGs that have a sign.
std::span<const Glyph> signed_glyphs();

/// Whether it is one of "!" to "?!", which are written without a space after their move.
constexpr bool judges_move(int nag) {
    return nag >= 1 && nag <= 6;
}

/// The NAG that asks for a diagram.
inline constexpr int diagram_nag = 201;

/// "$12" for a NAG without a sign.
std::string glyph_sign(int nag, bool ascii);

}  // namespace movetext::render

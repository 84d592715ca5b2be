#include "render/glyphs.hpp"

namespace movetext::render {
namespace {

/// Up to 139 as in the PGN standard; the later ones are customary.
constexpr Glyph glyph_table[] = {
    {1, "!", "!", "Good move"},
    {2, "?", "?", "Mistake"},
    {3, "!!", "!!", "Brilliant move"},
    {4, "??", "??", "Blunder"},
    {5, "!?", "!?", "Interesting move"},
    {6, "?!", "?!", "Dubious move"},
    {7, "□", "", "Forced move"},
    {8, "□", "", "The only move"},
    {9, "☒", "", "The worst move"},
    {10, "=", "=", "Equal position"},
    {11, "=", "=", "Equal chances in a quiet position"},
    {12, "=", "=", "Equal chances in an active position"},
    {13, "∞", "", "Unclear position"},
    {14, "+=", "+=", "White is slightly better"},
    {15, "=+", "=+", "Black is slightly better"},
    {16, "±", "+/-", "White is better"},
    {17, "∓", "-/+", "Black is better"},
    {18, "+−", "+-", "White is winning"},
    {19, "−+", "-+", "Black is winning"},
    {20, "+−−", "+--", "White has a crushing advantage"},
    {21, "−−+", "--+", "Black has a crushing advantage"},
    {22, "⊙", "", "White is in zugzwang"},
    {23, "⊙", "", "Black is in zugzwang"},
    {24, "○", "", "White has a little more space"},
    {25, "○", "", "Black has a little more space"},
    {26, "○", "", "White has more space"},
    {27, "○", "", "Black has more space"},
    {28, "○", "", "White has far more space"},
    {29, "○", "", "Black has far more space"},
    {30, "↻", "", "White has a slight lead in development"},
    {31, "↻", "", "Black has a slight lead in development"},
    {32, "↻", "", "White leads in development"},
    {33, "↻", "", "Black leads in development"},
    {34, "↻", "", "White has a decisive lead in development"},
    {35, "↻", "", "Black has a decisive lead in development"},
    {36, "↑", "", "White has the initiative"},
    {37, "↑", "", "Black has the initiative"},
    {38, "↑", "", "White has a lasting initiative"},
    {39, "↑", "", "Black has a lasting initiative"},
    {40, "→", "", "White has the attack"},
    {41, "→", "", "Black has the attack"},
    {44, "=∞", "", "White has compensation for the material"},
    {45, "=∞", "", "Black has compensation for the material"},
    {46, "=∞", "", "White has more than enough compensation"},
    {47, "=∞", "", "Black has more than enough compensation"},
    {130, "⇆", "", "White has slight counterplay"},
    {131, "⇆", "", "Black has slight counterplay"},
    {132, "⇆", "", "White has counterplay"},
    {133, "⇆", "", "Black has counterplay"},
    {134, "⇆", "", "White has decisive counterplay"},
    {135, "⇆", "", "Black has decisive counterplay"},
    {136, "⊕", "", "White is short of time"},
    {137, "⊕", "", "Black is short of time"},
    {138, "⊕", "", "White is in severe time trouble"},
    {139, "⊕", "", "Black is in severe time trouble"},
    {140, "∆", "", "With the idea"},
    {141, "∇", "", "Aimed against"},
    {142, "⌓", "", "Better is"},
    {143, "≤", "", "Worse is"},
    {144, "=", "=", "Equivalent is"},
    {145, "RR", "RR", "Editorial comment"},
    {146, "N", "N", "Novelty"},
    {201, "▦", "", "Diagram"},
};

}  // namespace

std::span<const Glyph> signed_glyphs() {
    return glyph_table;
}

std::string glyph_sign(int nag, bool ascii) {
    for (const Glyph& glyph : glyph_table) {
        const std::string_view sign = ascii ? glyph.ascii : glyph.sign;
        if (glyph.nag == nag && !sign.empty()) return std::string{sign};
    }
    return '$' + std::to_string(nag);
}

}  // namespace movetext::render

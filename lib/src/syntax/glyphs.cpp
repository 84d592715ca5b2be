#include "syntax/glyphs.hpp"

#include <algorithm>
#include <utility>

#include "text/strings.hpp"

namespace movetext::syntax {
namespace {

constexpr std::pair<std::string_view, int> evaluation_signs[] = {
    {"□", 7},    {"=", 10},   {"∞", 13},  {"~", 13},   {"+=", 14}, {"+/=", 14}, {"⩲", 14},   {"=+", 15},
    {"=/+", 15}, {"⩱", 15},   {"±", 16},  {"+/-", 16}, {"∓", 17},  {"-/+", 17}, {"+-", 18},  {"-+", 19},
    {"+--", 20}, {"--+", 21}, {"⨀", 22},  {"⟳", 32},   {"↑", 36},  {"→", 40},   {"=/∞", 44}, {"=∞", 44},
    {"⇆", 132},  {"⊕", 138},  {"Δ", 140}, {"∆", 140},  {"⌓", 142}, {"N", 146},  {"TN", 146},
};

}  // namespace

int strength_nag(std::string_view marks) {
    const bool good = marks[0] == '!';
    if (marks.size() == 1) return good ? 1 : 2;
    if (marks[1] == marks[0]) return good ? 3 : 4;
    return good ? 5 : 6;
}

std::optional<int> evaluation_nag(std::string_view word) {
    for (const auto& [sign, nag] : evaluation_signs) {
        if (sign[0] == word[0] && sign == word) return nag;
    }
    return std::nullopt;
}

std::size_t glued_evaluation_size(std::string_view word) {
    std::size_t longest = 0;
    if (text::is_digit(word.back()) || text::is_letter(word.back())) return longest;
    for (const auto& [sign, nag] : evaluation_signs) {
        if (word.size() >= sign.size() + 2 && word.ends_with(sign)) longest = std::max(longest, sign.size());
    }
    return longest;
}

}  // namespace movetext::syntax

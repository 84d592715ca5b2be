#include "games/notation/shorthand.hpp"

#include <cstdlib>

#include "games/notation/algebraic.hpp"

namespace movetext::games {

std::optional<Shorthand> parse_short_capture(std::string_view word, int dialect, const Layout& layout) {
    // With any rank after the second file, it is an ordinary capture.
    const std::size_t files_end = word.find_first_of("x:") == 1 ? 3 : 2;
    if (word.size() < files_end) return std::nullopt;
    const auto move = parse_algebraic(std::string{word}.insert(files_end, "1"), dialect);
    if (!move || move->form != Algebraic::Form::ordinary || move->piece != 0 || move->to_rank != 1 ||
        move->from_rank != Algebraic::unsaid || move->from_file == Algebraic::unsaid ||
        std::abs(move->from_file - move->to_file) != 1 || std::max(move->from_file, move->to_file) >= layout.files) {
        return std::nullopt;
    }
    return Shorthand{.from = layout.file_cells(move->from_file),
                     .to = layout.file_cells(move->to_file),
                     .piece = 'P',
                     .captures = true,
                     .promotion = move->promotion,
                     .claimed = move->claimed};
}

std::string with_latin_letters(std::string_view word) {
    constexpr std::string_view cyrillic = "асеорхАВСЕНОРХ";
    constexpr std::string_view latin = "aceopxABCEHOPX";
    if (word.find_first_of("\xD0\xD1") == std::string_view::npos) return "";
    std::string changed{word};
    for (std::size_t i = 0; i < latin.size(); ++i) {
        for (std::size_t at = 0; (at = changed.find(cyrillic.substr(2 * i, 2), at)) != std::string::npos;)
            changed.replace(at, 2, 1, latin[i]);
    }
    return changed == word ? "" : changed;
}

}  // namespace movetext::games

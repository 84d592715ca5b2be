#include "syntax/shapes.hpp"

#include "games/notation/algebraic.hpp"
#include "syntax/results.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::syntax {
namespace {

/// Squares, by name or by number, with separators: `32-28`, `c3:e5:g7`, `H2-E2`; or one square by name.
bool is_path(std::string_view word) {
    for (int squares = 1;; ++squares) {
        const bool named = !word.empty() && text::to_lower(word[0]) >= 'a' && text::to_lower(word[0]) <= 'l';
        word.remove_prefix(named ? 1 : 0);
        const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
        if (digits == 0 || digits > 2) return false;
        word.remove_prefix(digits);
        if (word.empty()) return squares > 1 || (named && digits == 1);
        if (word[0] == '-' || word[0] == 'x' || word[0] == ':') word.remove_prefix(1);
    }
}

/// Xiangqi's man, file, direction and argument: `C2=5`, `炮二平五`.
bool is_four_symbols(std::string_view word) {
    if (word.size() == 4 && text::is_digit(word[3])) {
        return (text::is_letter(word[0]) || text::is_letter(word[1])) &&
               std::string_view{"+-=."}.find(word[2]) != std::string_view::npos;
    }
    if (word.size() > 12 || text::count_characters(word) != 4) return false;
    for (const std::string_view direction : {"平", "进", "進", "退"}) {
        if (word.find(direction) != std::string_view::npos) return true;
    }
    return false;
}

/// A first move in English descriptive notation, such as `P-K4` or `Kt-KB3`.
bool is_descriptive_opening(std::string_view word) {
    const std::size_t dash = word.find('-');
    return dash <= 3 && dash > 0 && word.size() > dash + 2 && word.find_first_not_of("KQRBNPt-") == word.size() - 1 &&
           text::is_digit(word.back());
}

}  // namespace

bool is_transcript(std::string_view word) {
    if (word.size() < 4 || word.size() % 2 != 0) return false;
    for (std::size_t at = 0; at < word.size(); at += 2) {
        const std::string_view pair = word.substr(at, 2);
        const char file = text::to_lower(pair[0]);
        const bool square = file >= 'a' && file <= 'h' && pair[1] >= '1' && pair[1] <= '8';
        const bool pass =
            text::equal_ignoring_case(pair, "pa") || text::equal_ignoring_case(pair, "ps") || pair == "--";
        if (!square && !(pass && at > 0)) return false;
    }
    return true;
}

bool looks_like_move(std::string_view word) {
    if (const auto move = games::parse_algebraic(word)) return move->form != games::Algebraic::Form::pass;
    return is_path(word) || is_transcript(word) || is_four_symbols(word) || is_descriptive_opening(word);
}

int count_move_shapes(std::string_view prose) {
    int count = 0;
    for (std::string_view word : text::words(prose)) {
        while (!word.empty() && std::string_view{"!?,;.)"}.find(word.back()) != std::string_view::npos) {
            word.remove_suffix(1);
        }
        word.remove_prefix(word.rfind('.') + 1);
        if (!word.empty() && looks_like_move(word) && standard_result(word, games::pdn_forms).empty()) ++count;
    }
    return count;
}

}  // namespace movetext::syntax

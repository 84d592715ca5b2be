#include "syntax/landmarks.hpp"

#include "syntax/comments.hpp"
#include "text/unicode.hpp"

namespace movetext::syntax {

std::optional<std::size_t> past_landmark(std::string_view text, std::size_t from, std::size_t& landmark) {
    const std::string_view passed = text.substr(from, landmark - from);
    const std::size_t opener = passed.find('{') == passed.npos ? passed.npos : passed.find('{', passed.rfind('}') + 1);
    if (opener != passed.npos) {
        const Comment comment = read_comment(text, landmark = from + opener);
        return comment.closed ? std::optional{comment.end} : std::nullopt;
    }
    std::size_t at = landmark;
    if (text[at] == '\n') {
        at = text.find_first_not_of(' ', at + 1);
        if (byte_at(text, at) == '*') return at;
    }
    if (text::is_digit(byte_at(text, at)) || text::is_letter(byte_at(text, at))) return at + 1;
    if ((byte_at(text, at) & 0x80) == 0) return std::nullopt;
    const auto [code, size] = text::first_character(text.substr(at));
    return !is_blank(code) && plain_form(code).empty() ? std::optional{at + size} : std::nullopt;
}

}  // namespace movetext::syntax

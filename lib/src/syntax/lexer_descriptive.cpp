#include "syntax/characters.hpp"
#include "syntax/lexer.hpp"

// The words of English descriptive notation that span a space or a parenthesis.
namespace movetext::syntax {

std::optional<Token> Lexer::read_descriptive(std::size_t begin) {
    const std::size_t size = word_.plain().size();
    const auto join_next = [&] {
        const std::size_t next = skip_blanks(text_, word_.end());
        if (next < text_.size()) word_.append(text_, next);
        return word_.plain().substr(size);
    };
    const auto is_check = [](std::string_view word) { return word == "ch" || word == "ch."; };

    const std::string_view first = word_.plain();
    if (first == "mate" || first == "mate.") return make(Kind::check_sign, begin, word_.end(), "#");
    if (is_check(first)) return make(Kind::check_sign, begin, word_.end(), "+");
    if ((first == "dis" || first == "dis." || first == "dbl" || first == "dbl.") && is_check(join_next()))
        return make(Kind::check_sign, begin, word_.end(), "+");
    if (first == "Castles") {
        const std::string_view side = join_next();
        if (side == "K" || side == "Q" || side == "KR" || side == "QR")
            return make(Kind::move, begin, word_.end(), word_.plain());
    }
    word_.shorten(size);

    // The parentheses of `R(1)-Q1` and `PxR(Q)` open no variation.
    constexpr std::size_t longest_place = 4;
    while (text::is_upper(first[0]) && byte_at(text_, word_.end()) == '(' && !word_.overflows()) {
        const std::string_view rest = text_.substr(word_.end() + 1, longest_place + 1);
        const std::size_t close = rest.find_first_not_of("KQRBNt12345678");
        if (close == 0 || close == std::string_view::npos || rest[close] != ')') break;
        word_.append_bytes(text_, Word::skip(text_, word_.end() + close + 2));
    }
    return std::nullopt;
}

}  // namespace movetext::syntax

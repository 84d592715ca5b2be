#include <doctest/doctest.h>

#include <array>
#include <random>
#include <string>

#include "syntax/lexer.hpp"

using namespace movetext;

TEST_CASE("the lexer's short cuts give the tokens of its full grammar") {
    constexpr std::array pieces{"(",    "(",    ")",      ")",      "$", "$1", "$255", "$256", "$1000", "12",
                                "12.",  "3...", "0:07",   "1.5",    "=", "+-", "!",    "e4",   "Nf3+",  "e8=Q",
                                "N@f3", "{a}",  "{a\nb}", "{a\r\n", " ", " ",  " ",    "\n",   "1-0"};
    std::mt19937 random{11};
    for (int round = 0; round < 3000; ++round) {
        std::string text = "1. e4 ";
        for (int count = 0; count < 30; ++count) text += pieces[random() % pieces.size()];
        text += std::string(64, ' ');
        const syntax::Setting setting{.forms = {.algebraic_moves = true}, .tagged = true};
        syntax::Setting slow = setting;
        slow.short_cuts = false;
        syntax::Lexer quick{text, 0, setting};
        syntax::Lexer full{text, 0, slow};
        CAPTURE(text);
        for (auto kind = syntax::Token::Kind::move; kind != syntax::Token::Kind::end;) {
            const syntax::Token one = quick.next();
            const syntax::Token other = full.next();
            REQUIRE((one.kind == other.kind && one.span.begin == other.span.begin && one.span.end == other.span.end &&
                     one.value == other.value && one.word == other.word));
            kind = one.kind;
        }
    }
}

TEST_CASE("a line that opens the next game is no move, though its first word ends like one") {
    for (const std::string between :
         {"\nECO \"B00\"]\n\n1. d4 *", "\r\nRound2 \"1\"]\n\n1. d4 *", "\n\nMatch2024 goes on"}) {
        CAPTURE(between);
        const std::string game = "[Event \"a\"]\n\n1. e4 e5";
        CHECK(test::read_all(
                  game + between + "\n\n[Event \"the next game, so far from the end that short cuts are taken\"]\n", {})
                  .games[0]
                  .source == game);
    }
}

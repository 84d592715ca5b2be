#include "tools/annotate/facts.hpp"

#include <doctest/doctest.h>

#include "io/error.hpp"
#include "support/positions.hpp"
#include "support/reading.hpp"
#include "text/strings.hpp"

using namespace movetext;
using namespace movetext::annotate;
using openings::Book;

namespace {

Book book_of(std::string_view content) {
    Book book;
    book.read(test::catalog(), content, "book");
    return book;
}

record::Game with_facts(const std::string& text, const Book& book = {}) {
    record::Game game = test::read_all(text).games.at(0);
    REQUIRE(game.valid);
    record::Walker walker;
    add_facts(game, book, walker);
    return game;
}

/// Each comment after the number of its half-move.
std::string comments_of(const record::Game& game) {
    std::vector<std::string> all;
    int ply = 0;
    for (const record::Move move : game.main_line().moves()) {
        ++ply;
        for (const std::string& words : game.comments(move.notes)) all.push_back(std::to_string(ply) + words);
    }
    return text::join(all, " ");
}

constexpr std::string_view table =
    "eco\tname\tpgn\r\nA40\tQueen's Pawn\t1. d4\r\nC00\tFrench [main}\t1. e4 e6 2.d4\r\n";

}  // namespace

TEST_CASE("an opening is found by transposition, and the last one counts") {
    const record::Game game = with_facts("1. d4 e6 2. e4 a6 *", book_of(table));
    CHECK(game.tag("ECO") == "C00");
    CHECK(game.tag("Opening") == "French [main}");
    CHECK(game.tag("PlyCount") == "4");
    CHECK(comments_of(game) == "3[auto: C00 French (main).]");
}

TEST_CASE("a book of chess names nothing in another game") {
    CHECK_FALSE(with_facts("[Variant \"King of the Hill\"]\n1. d4 *", book_of(table)).tag("ECO"));
}

TEST_CASE("the author's tags stay, and a question mark is no value") {
    const Book book = book_of("{A list} [ECO \"B20\"] [Opening \"Sicilian\"] [Variation \"Wing\"] 1. e4 c5 2. b4 *");
    const record::Game game = with_facts("[ECO \"?\"] [Opening \"Mine\"] 1. e4 c5 2. b4 *", book);
    CHECK(game.tag("ECO") == "B20");
    CHECK(game.tag("Opening") == "Mine");
    CHECK_FALSE(game.tag("Variation"));
}

TEST_CASE("another book replaces the names that the first one gave") {
    record::Game game = with_facts("1. d4 *", book_of("[ECO \"X\"] [Opening \"Y\"] [Variation \"Z\"] 1. d4 *"));
    record::Walker walker;
    add_facts(game, book_of(table), walker);
    CHECK(game.tag("Opening") == "Queen's Pawn");
    CHECK_FALSE(game.tag("Variation"));
    CHECK(comments_of(game) == "1[auto: A40 Queen's Pawn.]");
}

TEST_CASE("a fault in a book is named with its line") {
    CHECK_THROWS_WITH_AS(book_of("eco\tname\tpgn\nA00\tX\t1. Nf6\n"), doctest::Contains("book:2: 1. Nf6 is illegal"),
                         io::Error);
    CHECK_THROWS_WITH_AS(book_of("eco\tname\tpgn\nA00\tX\n"), "book:2: a row needs eco, name and pgn", io::Error);
    CHECK_THROWS_WITH_AS(book_of("[ECO \"A00\"]\n\n1. e4 Ke7 *"), doctest::Contains("book:3: "), io::Error);
    CHECK_THROWS_WITH_AS(book_of("1. e4 *"), doctest::Contains("names no opening"), io::Error);
}

TEST_CASE("the end of a game is told by the board, or else by its tags") {
    CHECK(comments_of(with_facts("1. f3 e5 2. g4 Qh4# 0-1")) == "4[auto: Black wins by checkmate.]");
    CHECK(comments_of(with_facts("[FEN \"7k/8/8/5Q2/8/8/8/K7 w - - 0 1\"] 1. Qg6 *")) ==
          "1[auto: Drawn by stalemate.]");
    CHECK(comments_of(with_facts("[Termination \"time forfeit\"] 1. e4 1-0")) == "1[auto: White wins (time forfeit).]");
    CHECK(comments_of(with_facts("1. e4 *")).empty());
}

TEST_CASE("a draw that can be claimed is noted where it first can") {
    CHECK(comments_of(with_facts("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 e5 *")) ==
          "8[auto: A draw can be claimed by threefold repetition.]");
}

TEST_CASE("material is noted once an exchange is over") {
    CHECK(comments_of(with_facts("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O f6 *")).empty());
    CHECK(comments_of(with_facts("1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 4. d4 Ng6 *")) ==
          "6[auto: Black is 2 up in material.]");
}

TEST_CASE("a capture on the last move counts only if the other side gave up") {
    const std::string moves = "1. e4 e5 2. Qh5 Nf6 3. d3 Nxh5 ";
    CHECK(comments_of(with_facts(moves + "0-1")) == "6[auto: Black is 9 up in material.]");
    CHECK(comments_of(with_facts(moves + "1/2-1/2")) == "");
}

TEST_CASE("a game of counting ends with its score, and has no material") {
    CHECK(comments_of(with_facts("[Variant \"Othello\"] 1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5 *")) ==
          "9[auto: Black wins on the count, 64-0.]");
}

TEST_CASE("words that were joined to a note of ours outlive it") {
    CHECK(comments_of(with_facts("1. e4 {Before [auto: Stale.] and after} *")) == "1Before and after");
}

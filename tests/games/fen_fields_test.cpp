#include "games/notation/fen_fields.hpp"

#include <doctest/doctest.h>

using namespace movetext::games;

namespace {

std::string rewritten(std::string_view fen, const FenForm& form) try {
    return write_fen_fields(parse_fen_fields(fen, form), form.files, form.ranks);
} catch (const BadFen& bad) {
    return bad.cause;
}

}  // namespace

TEST_CASE("a run of empty squares is one number, on a wide board too") {
    const FenForm wide{.files = 12, .ranks = 4, .letters = "KR"};
    CHECK(rewritten("10rk/12/k10R/R11 b - - 3 9", wide) == "10rk/12/k10R/R11 b - - 3 9");
    CHECK(rewritten("2k/111/K2 W", {.files = 3, .ranks = 3, .letters = "K"}) == "2k/3/K2 w - - 0 1");
}

TEST_CASE("hands stand in brackets or as one more rank, and promoted men are marked") {
    const FenForm house{.files = 2, .ranks = 2, .letters = "QP", .hands = true, .promotion_marks = true};
    CHECK(rewritten("Qq~/Q~1[Pp] w", house) == "Qq~/Q~1[Pp] w - - 0 1");
    CHECK(rewritten("Qq/2/Pp w", house) == "Qq/2[Pp] w - - 0 1");
}

TEST_CASE("checks are counted as still needed or as given") {
    const FenForm form{.files = 1, .ranks = 1, .checks = ChecksNeeded{3, 3}};
    CHECK(rewritten("1 w - - 1+3 0 1", form) == "1 w - - 1+3 0 1");
    CHECK(rewritten("1 w - - 0 1 +2+0", form) == "1 w - - 1+3 0 1");
    for (const std::string field : {"4+3", "+0+4", "3+", "+3", "1+1+1", "a+b"})
        CHECK_THROWS_AS(parse_fen_fields("1 w - - " + field, form), BadFen);
}

TEST_CASE("a loose FEN may leave out its turn and its dashes") {
    const FenForm form{.files = 1, .ranks = 1, .loose = true};
    CHECK(rewritten("1", form) == "1 w - - 0 1");
    CHECK(rewritten("1 b 4 7", form) == "1 b - - 4 7");
    CHECK(rewritten("1 b - - - 4 7", form) == "1 b - - 4 7");
}

TEST_CASE("a move number whose successors could not be read back is refused") {
    CHECK(rewritten("1 w - - 0 999999999", {.files = 1, .ranks = 1}) == "'999999999' is not a move number");
}

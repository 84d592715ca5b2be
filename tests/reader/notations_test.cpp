#include <doctest/doctest.h>

#include "support/reading.hpp"

using namespace movetext;

namespace {

/// The main line in standard notation, or the code of the first error.
std::string line_read(const std::string& text) {
    const record::Game game = test::read_game(text);
    for (const record::Finding& finding : game.findings) {
        const record::CodeDescription& kind = record::describe(finding.code);
        if (kind.severity == record::Severity::error) return std::string{kind.name};
    }
    return test::moves_of(game);
}

std::string from_fen(const std::string& fen, const std::string& moves) {
    return line_read("[FEN \"" + fen + "\"]\n\n" + moves + " *");
}

}  // namespace

TEST_CASE("descriptive notation: Morphy against the Duke of Brunswick and Count Isouard, Paris 1858") {
    CHECK(line_read("1. P-K4 P-K4 2. Kt-KB3 P-Q3 3. P-Q4 B-Kt5 4. PxP BxKt 5. QxB PxP 6. B-QB4 Kt-KB3 7. Q-QKt3 Q-K2 "
                    "8. Kt-B3 P-B3 9. B-KKt5 P-Kt4 10. KtxP PxKt 11. BxKtP ch QKt-Q2 12. Castles QR R-Qsq 13. RxKt RxR "
                    "14. R-Q1 Q-K3 15. BxRch KtxB 16. Q-Kt8 ch. KtxQ 17. R-Q8 mate 1-0") ==
          "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 "
          "Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#");
}

TEST_CASE("descriptive notation: places, promotions and remarks that tell moves apart") {
    CHECK(from_fen("4k3/R7/8/8/8/8/8/R3K3 w - -", "1. R(1)-R4 K-B1 2. R/7-R5") == "R1a4 Kf8 R7a5");
    CHECK(from_fen("1n2k3/P7/8/8/8/8/8/4K3 w - -", "1. PxN(Q) ch K-K2") == "axb8=Q+ Ke7");
    CHECK(from_fen("4k3/P7/8/8/8/8/8/4K3 w - -", "1. P-R8=N K-K2") == "a8=N Ke7");
    CHECK(line_read("1. P-K4 P-K4 2. P-Q4 P-Q3 3. B-N5 ch P-B3 *") == "e4 e5 d4 d6 Bb5+ c6");
    CHECK(line_read("1. P-K4 P-K4 2. P-Q4 P-Q3 3. B-N5 P-KB3 *") == "ambiguous-move");
    CHECK(line_read("1. P-K4 P-Q3 2. P-K5 P-KB4 3. PxP e.p. NxP *") == "e4 d6 e5 f5 exf6 Nxf6");
}

TEST_CASE("the king's knight is the one that started on his side, wherever it has gone") {
    CHECK(
        line_read("1. N-KB3 P-QR3 2. N-Q4 P-QR4 3. N-N3 P-R5 4. N-B3 P-R6 5. N-K4 P-R3 6. KN-B5 *").ends_with("Nbc5"));
}

TEST_CASE("Russian letters are read in their Latin look-alikes too, and К is never a king") {
    CHECK(line_read("1. e4 e5 2. Кe2 Кc6 *") == "e4 e5 Ne2 Nc6");
    CHECK(line_read("1. е4 е5 2. Kf3 Фе7 3. Cс4 d6 4. Kpе2 *") == "e4 e5 Nf3 Qe7 Bc4 d6 Ke2");
    CHECK(from_fen("k7/4P3/1K6/8/8/8/8/8 w - -", "1. e8Фх") == "e8=Q#");
}

TEST_CASE("a short pawn capture may take en passant or promote, in the fairy games too") {
    CHECK(line_read("1. e4 a6 2. e5 d5 3. ed c:d *") == "e4 a6 e5 d5 exd6 cxd6");
    CHECK(from_fen("1n2k3/P7/8/8/8/8/8/4K3 w - -", "1. ab=R+") == "axb8=R+");
    CHECK(line_read("[Variant \"Capablanca\"]\n1. i4 j5 2. ij *") == "i4 j5 ixj5");
    CHECK(line_read("1. e4 e5 2. ed *") == "illegal-move");
}

TEST_CASE("a game that both numberings of xiangqi's ranks allow is doubted, unless its dialect is named") {
    const std::string game = "[Variant \"Xiangqi\"]\n1. Cb5 Cb6 *";
    CHECK(test::codes_in(test::read_all(game)) == "doubtful-notation");
    CHECK(test::codes_in(test::read_all(game, {.language = "algebraic"})).empty());
    CHECK(test::codes_in(test::read_all("[Variant \"Xiangqi\"]\n1. h2e2 h9g7 *")).empty());
}

#include "query/search/pattern.hpp"

#include <doctest/doctest.h>

#include <random>

#include "games/catalog.hpp"
#include "support/positions.hpp"
#include "support/reading.hpp"
#include "text/strings.hpp"

using namespace movetext;

namespace {

std::unique_ptr<record::Game> after(const std::string& moves, const std::string& variant = "chess") {
    auto game = std::make_unique<record::Game>(test::read_game("[Variant \"" + variant + "\"] " + moves + " *"));
    REQUIRE(game->valid);
    return game;
}

template <class Make>
bool finds(Make make, std::string_view wanted, const record::Game& game) {
    record::Walker walker;
    const query::MadePattern search = make(*game.variant, wanted);
    REQUIRE_MESSAGE(search.has_value(), search.error());
    return search->search({game, "", &walker});
}

query::MadePattern opening(const games::Variant& variant, std::string_view moves) {
    return query::opening_search(variant, moves);
}

}  // namespace

TEST_CASE("a position is found by any move order, by as many fields as its FEN has") {
    const auto game = after("Nf3 Nf6 Rg1 Ng8 e4 e5 Rh1 Nc6 Bb5");
    const std::string board = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R";
    for (const std::string rest : {"", " w", " w Qkq", " w Qkq -", " w Qkq - 40 99"})
        CHECK_MESSAGE(finds(query::position_search, board + rest, *game), rest);
    for (const std::string rest : {" b", " w KQkq", " w KQkq - 2 3"})
        CHECK_FALSE_MESSAGE(finds(query::position_search, board + rest, *game), rest);
}

TEST_CASE("an en passant square counts only where a pawn can take") {
    const std::string fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq ";
    CHECK(finds(query::position_search, fen + "e3", *after("e4")));
    CHECK(finds(query::position_search, fen + "-", *after("e4")));
}

TEST_CASE("in every game, any position on the way is found by its FEN and by its board alone") {
    std::mt19937 random{3};
    for (const games::Variant* variant : test::catalog().variants()) {
        CAPTURE(variant->name);
        const auto position = variant->start();
        std::vector<std::string> fens;
        std::string moves;
        while (fens.size() < 120 && position->count_moves() > 0 && !position->ending()) {
            fens.push_back(position->fen());
            position->play_nth(random() % position->count_moves());
            moves += position->last_move() + " ";
        }
        const auto game = after(moves, variant->name);
        REQUIRE(fens.size() > 1);
        const std::string fen = fens[1 + random() % (fens.size() - 1)];
        const bool draughts = variant->fen_opens_with_turn;
        const std::string board = draughts ? fen.substr(2) : fen.substr(0, fen.find_first_of(" ["));
        CAPTURE(fen);
        CHECK(finds(query::position_search, fen, *game));
        CHECK(finds(query::position_search, board, *game));
        CHECK_FALSE(finds(query::position_search, board, *after("", variant->name)));
    }
}

TEST_CASE("material is found for either colour, at any point") {
    const auto game = after("[FEN \"4k3/4p3/8/7r/8/8/7P/R3K3 b - - 0 1\"] Rxh2 Ra7 Rh5 Rxe7+");
    for (const char* spec : {"KRPvKRP", "KRPvKR", "KRvKRP", "krvkr", "KRP+vKR", "KRP*vKRP*"})
        CHECK_MESSAGE(finds(query::material_search, spec, *game), spec);
    for (const char* spec : {"KRPPvKR", "KRvK", "KRPP+vKRP*"})
        CHECK_FALSE_MESSAGE(finds(query::material_search, spec, *game), spec);
    CHECK(finds(query::material_search, "DvDDDD", *after("f5", "othello")));
    CHECK(query::material_search(test::catalog().chess(), "KXvK").error() ==
          "its pieces have the letters K, Q, R, B, N and P");
}

TEST_CASE("an opening is found in any notation, but only in its own order") {
    const auto game = after("e4 e5 Nf3 Nc6");
    for (const char* line : {"1.e4 e5 2.Nf3", "e2e4 e7e5 g1f3", "e2-e4 e7-e5 Ng1-f3!", "e4 e5 Sf3 Sc6", "e4 e5 ♘f3"})
        CHECK_MESSAGE(finds(opening, line, *game), line);
    CHECK_FALSE(finds(opening, "Nf3 e5 e4", *game));
    CHECK_FALSE(finds(opening, "e4 e5 Nf3 Nc6 Bb5", *game));
    CHECK(finds(opening, "1. 32-28 18-23", *after("32-28 18-23 37-32", "international")));
    CHECK(finds(opening, "f5d6", *after("f5 d6 c3", "othello")));
    CHECK(finds(opening, "炮二平五", *after("h2e2 h9g7", "xiangqi")));
    CHECK(opening(test::catalog().chess(), "e4 e5 Ke3").error().starts_with("2. Ke3 is illegal: "));
}

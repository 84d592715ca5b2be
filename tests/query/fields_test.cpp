#include "query/fields/fields.hpp"

#include <doctest/doctest.h>

#include "support/reading.hpp"

using namespace movetext;
using Use = query::Field::Use;

namespace {

query::Value value_of(std::string_view name, Use use, std::string_view pgn) {
    const record::Game game = test::read_game(pgn);
    record::Walker walker;
    return query::Field{name, use}.value({game, "a.pgn", &walker});
}

}  // namespace

TEST_CASE("a fact has its type in every use") {
    for (const Use use : {Use::query, Use::column}) {
        CHECK(value_of("year", use, "[Date \"1972.07.??\"] 1. e4 *") == query::Value{std::int64_t{1972}});
        CHECK(value_of("year", use, "1. e4 *") == query::Value{});
        CHECK(value_of("valid", use, "1. e5 *") == query::Value{false});
        CHECK(value_of("final_fen", use, "[FEN \"8/8/8/8/8/k7/8/K6R w - - 0 1\"] 1. Rh3+ *") ==
              query::Value{"8/8/8/8/8/k6R/8/K7 b - - 1 1"});
    }
}

TEST_CASE("a fact's name never means a tag, which is found by its own spelling") {
    constexpr std::string_view pgn = "[Year \"old\"] [Game \"g\"] [Date \"2001.01.01\"] 1. e4 *";
    for (const Use use : {Use::query, Use::column}) {
        CHECK(value_of("year", use, pgn) == query::Value{std::int64_t{2001}});
        CHECK(value_of("game", use, pgn) == query::Value{std::int64_t{1}});
        CHECK(value_of("Game", use, pgn) == query::Value{"g"});
    }
}

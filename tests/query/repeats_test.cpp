#include <doctest/doctest.h>

#include "query/repeats/seen_games.hpp"

using namespace movetext;

namespace {

bool alike(std::string_view one, std::string_view other) {
    query::SeenGames seen{false};
    seen.add({"H", {one}}, 1);
    return seen.add({"H", {other}}, 2).has_value();
}

}  // namespace

TEST_CASE("spellings of one name are alike") {
    for (const char* name :
         {"Carlsen,Magnus", "CARLSEN Magnus", "Magnus Carlsen", "Carlsen, M.", "Carlsen M", "M. Carlsen"})
        CHECK_MESSAGE(alike("Carlsen, Magnus", name), name);
    for (const char* name : {"Fischer, Robert J.", "Robert Fischer", "Fischer R.J.", "Fischer,R"})
        CHECK_MESSAGE(alike("Fischer, Robert James", name), name);
    CHECK(alike("Hübner, Robert", "HUBNER, R"));
    CHECK(alike("Vachier-Lagrave, Maxime", "Maxime Vachier Lagrave"));
    CHECK(alike("Svidler, Sam", "Svidler, S"));
    CHECK(alike("Wang, Hao", "Hao, Wang"));
    CHECK(alike("法國 馮丹", "馮丹（法國）"));
    CHECK(alike("?", ""));
}

TEST_CASE("other people are not") {
    CHECK_FALSE(alike("Polgar, Susan", "Polgar, Sofia"));
    CHECK_FALSE(alike("Polgar, J", "Polgar, S"));
    CHECK_FALSE(alike("Adler, A", "Abel, A"));
    CHECK_FALSE(alike("Berg, A", "Anna B"));
    CHECK_FALSE(alike("Nguyen, Van Huy", "Nguyen, Van Thanh"));
    CHECK_FALSE(alike("Stockfish 15", "Stockfish 16"));
    CHECK_FALSE(alike("Komodo Dragon", "Komodo Dragon MCTS"));
    CHECK_FALSE(alike("Player A", "Player B"));
    CHECK_FALSE(alike("dark_knight", "dark_k"));
    CHECK_FALSE(alike("胡荣华", "胡荣"));
}

TEST_CASE("every game is known again, also once the first ones have left memory") {
    constexpr std::uint64_t games = 120'000;
    query::SeenGames seen{false};
    for (const bool again : {false, true}) {
        for (std::uint64_t label = 0; label < games; ++label) {
            const std::string key = "H" + std::to_string(label);
            const auto first = seen.add({key}, label);
            if (first.has_value() != again || (first && first->label != label)) FAIL(label);
        }
    }
}

TEST_CASE("no two of many players with the same moves are taken for one") {
    query::SeenGames seen{false};
    for (std::uint32_t label = 1; label <= 500; ++label) {
        std::string word = "A";
        for (std::uint32_t rest = label; rest > 0; rest /= 26) word += static_cast<char>('a' + rest % 26);
        for (const std::string& name : {word + ", Nia", "Berg, " + word}) {
            REQUIRE_FALSE(seen.add({"H", {name}}, label).has_value());
            REQUIRE(seen.add({"H", {name}}, 0).value().label == label);
        }
        REQUIRE(seen.add({"H", {"N. " + word}}, 0).value().label == label);
    }
}

TEST_CASE("a copy without a date is a repeat, but does not join two years") {
    query::SeenGames seen{false};
    CHECK_FALSE(seen.add({.key = "H"}, 1));
    CHECK(seen.add({.key = "H", .date = *query::Period::parse("2015")}, 2));
    CHECK_FALSE(seen.add({.key = "H", .date = *query::Period::parse("2022")}, 3));
}

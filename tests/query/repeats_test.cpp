#include <doctest/doctest.h>

#include <random>

#include "query/names.hpp"
#include "query/seen_games.hpp"

using namespace movetext;

namespace {

bool alike(std::string_view one, std::string_view other) {
    const query::LooseName a{one};
    const query::LooseName b{other};
    return a.core == b.core && query::sketches_agree(a.sketch, b.sketch) && query::sketches_agree(b.sketch, a.sketch);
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
    CHECK(alike("?", ""));
}

TEST_CASE("other people are not") {
    CHECK_FALSE(alike("Polgar, Susan", "Polgar, Sofia"));
    CHECK_FALSE(alike("Polgar, J", "Polgar, S"));
    CHECK_FALSE(alike("Adler, A", "Abel, A"));
    CHECK_FALSE(alike("Berg, A", "Anna B"));
    CHECK_FALSE(alike("Nguyen, Van Huy", "Nguyen, Van Thanh"));
    CHECK_FALSE(alike("Stockfish 15", "Stockfish 16"));
    CHECK_FALSE(alike("Player A", "Player B"));
    CHECK_FALSE(alike("dark_knight", "dark_k"));
    CHECK_FALSE(alike("胡荣华", "胡荣"));
}

TEST_CASE("every game is known again, and takes at most 32 bytes, also while a table grows") {
    constexpr std::uint32_t games = 200'000;
    query::SeenGames seen;
    const std::size_t empty = seen.bytes();
    std::mt19937_64 random{5};
    for (std::uint32_t label = 1; label <= games; ++label) {
        REQUIRE_FALSE(seen.add({{random(), random()}}, label).has_value());
        // One table in 256 is held twice for a moment; allow for one of double the usual size.
        if (label % 500 == 0) REQUIRE(seen.bytes() + seen.bytes() / 128 <= empty + 32 * std::size_t{label});
    }
    CHECK(seen.bytes() < 30 * std::size_t{games});
    random.seed(5);
    for (std::uint32_t label = 1; label <= games; ++label) REQUIRE(seen.add({{random(), random()}}, 1) == label);
}

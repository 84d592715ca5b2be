#include <doctest/doctest.h>

#include <random>

#include "query/people/names.hpp"
#include "query/repeats/seen_games.hpp"

using namespace movetext;

namespace {

bool alike(std::string_view one, std::string_view other) {
    const auto print_of = [](std::string_view name) {
        const query::LooseName loose{name};
        return query::Fingerprint{.hash = {std::hash<std::string>{}(loose.core), 0}, .names = {loose, {}}};
    };
    query::SeenGames seen{false};
    seen.add(print_of(one), 1);
    return seen.add(print_of(other), 2).has_value();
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
    query::SeenGames seen{false};
    const std::size_t empty = seen.bytes();
    std::mt19937_64 random{5};
    for (std::uint32_t label = 1; label <= games; ++label) {
        REQUIRE_FALSE(seen.add({{random(), random()}}, label).has_value());
        // One table in 256 is held twice for a moment; allow for one of double the usual size.
        if (label % 500 == 0) REQUIRE(seen.bytes() + seen.bytes() / 128 <= empty + 32 * std::size_t{label});
    }
    CHECK(seen.bytes() < 31 * std::size_t{games});
    random.seed(5);
    for (std::uint32_t label = 1; label <= games; ++label) REQUIRE(seen.add({{random(), random()}}, 1).has_value());
}

TEST_CASE("no two of many players with the same initials are taken for one") {
    query::SeenGames seen{true};
    for (std::uint32_t label = 1; label <= 3000; ++label) {
        std::string surname = "A";
        for (std::uint32_t rest = label; rest > 0; rest /= 26) surname += static_cast<char>('a' + rest % 26);
        const query::Fingerprint print{.hash = {1, 1}, .names = {query::LooseName{surname + ", Nia"}, {}}};
        REQUIRE_FALSE(seen.add(print, label).has_value());
        REQUIRE(seen.add(print, 0) == label);
    }
}

TEST_CASE("a copy without a date is a repeat, but does not join two years") {
    query::SeenGames seen{false};
    CHECK_FALSE(seen.add({.hash = {1, 1}}, 1));
    CHECK(seen.add({.hash = {1, 1}, .year = 2015}, 2));
    CHECK_FALSE(seen.add({.hash = {1, 1}, .year = 2022}, 3));
}

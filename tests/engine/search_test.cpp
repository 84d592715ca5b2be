#include "engine/search.hpp"

#include <doctest/doctest.h>

#include "engine/failure.hpp"
#include "text/strings.hpp"

using namespace movetext;
using namespace movetext::engine;

namespace {

Opinion opinion_after(std::initializer_list<std::string_view> lines, const std::string& best) {
    Search search{{.depth = 9}};
    for (const std::string_view line : lines) search.take(std::get<Info>(parse_message(line)));
    return search.conclude({best});
}

}  // namespace

TEST_CASE("the last exact score of the best line counts") {
    const Opinion opinion =
        opinion_after({"info depth 1 score cp 5 pv d2d4", "info depth 2 multipv 1 score cp 20 pv e2e4 e7e5",
                       "info depth 2 multipv 2 score cp -70 pv f2f3", "info depth 3 score cp 300 lowerbound pv e2e4"},
                      "e2e4");
    CHECK(opinion.score == Score{false, 20});
    CHECK(text::join(opinion.line, " ") == "e2e4 e7e5");
}

TEST_CASE("a bound serves if there is nothing better") {
    CHECK(opinion_after({"info score cp 40 upperbound"}, "e2e4").score == Score{false, 40});
}

TEST_CASE("the line always opens with the move that the engine chose") {
    CHECK(text::join(opinion_after({"info score cp 5 pv d2d4 d7d5"}, "c2c4").line, " ") == "c2c4");
}

TEST_CASE("a search needs both a move and a score") {
    CHECK_THROWS_AS(opinion_after({"info depth 3 pv e2e4"}, "e2e4"), Failure);
    CHECK_THROWS_AS(opinion_after({"info score mate 0"}, ""), Failure);
}

TEST_CASE("only getting further, within the limits, is progress") {
    Search search{{.depth = 5}};
    CHECK(search.take({.depth = 4, .nodes = 10}));
    CHECK_FALSE(search.take({.depth = 4, .nodes = 10}));
    CHECK(search.take({.nodes = 11}));
    CHECK_FALSE(search.take({.depth = 6}));
}

TEST_CASE("a setting is one name and one value") {
    CHECK(Setting::parse("Skill Level = a=b")->name == "Skill Level");
    CHECK(Setting::parse("Skill Level = a=b")->value == "a=b");
    for (const char* written : {"Hash", "=1", "Hash=1\nquit", "Hash\rquit=1", "uci_variant=atomic"}) {
        CHECK_FALSE(Setting::parse(written).has_value());
    }
}

// Filter expressions. What the tags alone settle must be what the replayed game says, and `not` must turn it round.
#include "query/language/expression.hpp"
#include "fuzz.hpp"
#include "query/search/pattern.hpp"
#include "support/positions.hpp"
#include "support/reading.hpp"
#include "text/unicode.hpp"

using namespace movetext;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::string_view pgn =
        "[White \"Carlén\"] [WhiteElo \"2700\"] [Date \"2020.??.??\"] [Round \"3.5\"] 1. f3 e5 2. g4 Qh4# 0-1";
    static const record::Game game = test::read_game(pgn);
    static const record::Game tags = test::read_game(pgn, {.wanted = [](const record::Game&) { return false; }});
    static record::Walker walker;

    const std::string text = fuzz::text_of(data, size);
    if (auto parts = query::parse_pattern(text, test::catalog(), *game.variant)) {
        const query::Pattern pattern{std::move(*parts), {.either_colour = true}};
        query::Places places;
        const bool found = pattern.search({game, "", &walker}, &places);
        fuzz::require(found != places.empty() && found == pattern.search({game, "", &walker}), "a match has no place");
    }
    const auto expression = query::parse_expression(text, test::catalog());
    if (!expression) {
        const text::Span span = expression.error().span;
        fuzz::require(span.begin <= span.end && span.end <= text.size(), "the mistake lies outside the expression");
        const std::string shown = expression.error().shown(text);
        fuzz::require(text::is_utf8(shown) && shown.find('\x1b') == std::string::npos,
                      "the mistake is not safe to show");
        return 0;
    }
    const query::Truth early = expression->evaluate({tags});
    const query::Truth full = expression->evaluate({game, "", &walker});
    fuzz::require(full != query::Truth::maybe, "a replayed game leaves the answer open");
    fuzz::require(early == query::Truth::maybe || early == full, "the tags alone give another answer");
    if (const auto negation = query::parse_expression("not (" + text + ")", test::catalog())) {
        fuzz::require(negation->evaluate({game, "", &walker}) != full, "`not` changes nothing");
    }
    return 0;
}

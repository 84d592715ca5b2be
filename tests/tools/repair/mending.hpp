#pragma once

#include <doctest/doctest.h>

#include <string>

#include "text/strings.hpp"
#include "tools/repair/mender.hpp"

namespace movetext::test {

inline repair::Outcome outcome_of(const std::string& text, std::uint64_t budget = repair::Budget::usual) {
    static const games::Catalog catalog;
    const reader::ReadOptions options{.suggest = false};
    reader::GameReader reader{catalog, options};
    record::Game game;
    reader.read(text, game);
    return repair::mend(game, reader, budget);
}

/// The text of one game after its repair, which a second repair must leave alone.
inline std::string mended(const std::string& text) {
    const repair::Outcome outcome = outcome_of(text);
    if (outcome.changes.empty()) return text;
    CHECK(outcome_of(outcome.text).changes.empty());
    return outcome.text;
}

/// What is said of a game that must stay as it is.
inline std::string doubts_about(const std::string& text, std::uint64_t budget = repair::Budget::usual) {
    const repair::Outcome outcome = outcome_of(text, budget);
    CHECK(outcome.changes.empty());
    return text::join(outcome.doubts, "\n");
}

}  // namespace movetext::test

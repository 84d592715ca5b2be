#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "games/fairy/definition/rules_file.hpp"
#include "games/position.hpp"
#include "text/strings.hpp"

namespace movetext::test {

/// The last game of a rules file that has no mistakes.
class DefinedGame {
public:
    explicit DefinedGame(std::string_view ini) {
        std::vector<std::string> problems;
        family_ = games::fairy::read_rules(ini, "rules.ini", problems);
        REQUIRE_MESSAGE(problems.empty(), text::join(problems, "\n"));
    }

    const games::Variant& variant() const { return family_.variants.back(); }

    std::unique_ptr<games::Position> at(std::string_view fen) const {
        auto board = variant().start();
        const auto set = board->set_up(fen);
        REQUIRE_MESSAGE(set.has_value(), (set ? "" : set.error()));
        return board;
    }

private:
    games::Family family_;
};

inline std::string sorted_words(std::vector<std::string> words) {
    std::sort(words.begin(), words.end());
    return text::join(words, " ");
}

/// Plays the move and names the squares of the men that it removed.
inline std::string removed_by(games::Position& board, std::string_view word) {
    REQUIRE_MESSAGE(board.play(word).legal(), board.explain(word).cause);
    std::vector<std::string> names;
    for (const games::Cell cell : board.trace_at(board.steps()).captured)
        names.push_back(board.diagram().layout->name(cell));
    return sorted_words(names);
}

inline std::string why_refused(games::Position& board, std::string_view word) {
    REQUIRE_FALSE(board.play(word).legal());
    return board.explain(word).cause;
}

}  // namespace movetext::test

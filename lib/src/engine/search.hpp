#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/messages.hpp"
#include "engine/setup.hpp"

namespace movetext::engine {

/// What an engine makes of a position.
struct Opinion {
    Score score;                    ///< for the side to move
    std::vector<std::string> line;  ///< the best move and what should follow, as the engine writes moves
    std::optional<Score> second;    ///< of the second best line, if the engine gave one
};

/// Gathers the reports of one search.
class Search {
public:
    explicit Search(const Limits& limits) : limits_{limits} {}

    /// Says whether the report shows progress towards the limits.
    bool take(Info info);

    /// For a position that has a legal move. Throws a Failure if the engine gave no move or no score.
    Opinion conclude(const BestMove& best) const;

private:
    Limits limits_;
    std::int64_t depth_ = 0;
    std::int64_t nodes_ = 0;
    std::optional<Score> exact_;
    std::optional<Score> bound_;
    std::optional<Score> second_;
    std::vector<std::string> exact_line_;
    std::vector<std::string> latest_line_;
};

}  // namespace movetext::engine

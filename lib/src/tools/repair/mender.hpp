#pragma once

#include <string>
#include <vector>

#include "tools/repair/draft.hpp"

namespace movetext::repair {

/// What became of a game.
struct Outcome {
    std::vector<Change> changes;      ///< empty if it stays as it is
    std::string text;                 ///< in place of its source, if there are changes
    std::vector<std::string> doubts;  ///< why it stays invalid, and what it might have been
};

/// Mends a game wholly or not at all, trying about `budget` positions at most.
Outcome mend(const record::Game& game, reader::GameReader& reader, std::uint64_t budget);

}  // namespace movetext::repair

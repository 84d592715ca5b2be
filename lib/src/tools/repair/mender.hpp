#pragma once

#include <memory>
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

/// Mends games one at a time, each wholly or not at all. One thread uses one mender.
class Mender {
public:
    /// Both must outlive the mender. `pdn_name` is as for GameReader.
    Mender(const games::Catalog& catalog, const reader::ReadOptions& options, bool pdn_name = false,
           std::uint64_t budget = Budget::usual);

    Outcome mend(const record::Game& game);

    /// The game in a mended text, which it refers to.
    record::Game read(std::string_view text);

private:
    reader::GameReader reader_;
    std::uint64_t budget_;
};

}  // namespace movetext::repair

#pragma once

#include "jobs/context.hpp"
#include "repair/budget.hpp"

namespace movetext::jobs {

struct RepairOptions {
    bool diff = false;
    bool in_place = false;
    std::uint64_t budget = repair::Budget::usual;  ///< positions for each game
};

/// Mends what can be mended beyond doubt, and passes everything else through byte for byte.
int repair_games(Context& context, const RepairOptions& options);

}  // namespace movetext::jobs

#pragma once

#include "tools/output/rewriter.hpp"
#include "tools/repair/budget.hpp"

namespace movetext::tools {

struct RepairOptions {
    RewriteOptions rewrite;
    std::uint64_t budget = repair::Budget::usual;  ///< positions for each game
};

/// Mends what can be mended beyond doubt, and passes everything else through byte for byte.
int repair_games(Context& context, const RepairOptions& options);

}  // namespace movetext::tools

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/setup.hpp"
#include "tools/context.hpp"
#include "tools/convert/convert.hpp"
#include "tools/openings/book.hpp"
#include "tools/output/rewriter.hpp"

namespace movetext::tools {

struct AnnotateOptions {
    const formats::Format* to = nullptr;               ///< by default, from the output's name, else PGN
    std::vector<std::string> openings;                 ///< files or folders
    std::string usual_openings{openings::usual_book};  ///< read in their absence, if it is there
    std::string engine;                                ///< empty for facts alone
    engine::Limits limits;
    std::vector<std::string> engine_options;  ///< each NAME=VALUE
    std::optional<int> timeout;               ///< in seconds
    std::string puzzles;                      ///< the file for them; empty for none
    bool again = false;
    std::string time_limit;
    std::vector<std::string> reference;  ///< files or folders
    std::string notation;
    RewriteOptions rewrite;
};

/// Writes every game, the valid ones with notes. A game that the engine fails on gets none, and the status is 2.
int annotate_games(Context& context, const AnnotateOptions& options);

}  // namespace movetext::tools

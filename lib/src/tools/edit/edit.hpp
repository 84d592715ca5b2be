#pragma once

#include <string>
#include <vector>

#include "tools/context.hpp"
#include "tools/output/rewriter.hpp"

namespace movetext::tools {

/// As they were written on the command line, and in the order in which the edits apply.
struct EditOptions {
    std::vector<std::string> where;
    std::vector<std::string> renames;
    std::vector<std::string> deleted;
    std::vector<std::string> kept;
    std::vector<std::string> settings;
    std::vector<std::string> replacements;
    std::string aliases_path;
    bool fix_tags = false;
    bool classify = false;
    std::vector<std::string> openings;
    std::string plies;
    bool split_variations = false;
    bool merge = false;
    std::vector<std::string> sort;

    bool suggest_aliases = false;  ///< in place of the games
    RewriteOptions rewrite;
};

int edit_games(Context& context, const EditOptions& options);

}  // namespace movetext::tools

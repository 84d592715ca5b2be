#pragma once

#include <string>
#include <vector>

#include "tools/context.hpp"

namespace movetext::tools {

struct ValidateOptions {
    render::FindingFormat format = render::FindingFormat::human;
    bool strict = false;
    bool quiet = false;
    std::vector<std::string> ignored;  ///< codes
    std::string explain;               ///< a code, or "all" for the list; no input is read then
};

int validate(Context& context, const ValidateOptions& options);

}  // namespace movetext::tools

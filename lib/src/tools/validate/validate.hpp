#pragma once

#include <optional>
#include <string>

#include "tools/context.hpp"

namespace movetext::tools {

struct ValidateOptions {
    std::optional<render::FindingFormat> format;  ///< by default for people
    bool strict = false;
    std::string explain;  ///< a code, or "all" for the list; no input is read then
};

int validate(Context& context, const ValidateOptions& options);

}  // namespace movetext::tools

#pragma once

#include <string>
#include <vector>

#include "command/option.hpp"

namespace movetext::apps {

/// Hands each option its values, and returns the paths. Throws tools::UsageError.
std::vector<std::string> read_arguments(const Tool& tool, int argc, char** argv);

}  // namespace movetext::apps

#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "games/catalog.hpp"

namespace movetext::apps {

/// One option, as the parser, the help, the manual page and the completions all see it.
struct Option {
    std::string name;        ///< such as "--format"
    std::string short_name;  ///< such as "-o", or empty
    std::string alias;       ///< another long name, or empty
    std::string value_name;  ///< empty for a flag; "FILE" is completed as a path
    std::string help;
    std::vector<std::string> choices;
    bool repeats = false;
    bool shared = false;  ///< every tool has it
    /// Called once for each value, or with "" for a flag. Throws tools::UsageError.
    std::function<void(const std::string&)> take;
};

struct Tool {
    std::string name;
    std::string summary;
    std::vector<Option> options;
};

// What is made from a tool's options, in arguments.cpp, manual.cpp and completions.cpp.

/// Hands each option its values, and returns the paths. Throws tools::UsageError.
std::vector<std::string> read_arguments(const Tool& tool, int argc, char** argv);
std::string help_text(const Tool& tool);
/// In roff, for section 1.
std::string manual_page(const Tool& tool);
/// `shell` is "bash", "zsh" or "fish".
std::string completions(const Tool& tool, std::string_view shell, const games::Catalog& catalog);

}  // namespace movetext::apps

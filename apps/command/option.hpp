#pragma once

#include <functional>
#include <string>
#include <vector>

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

}  // namespace movetext::apps

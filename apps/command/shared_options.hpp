#pragma once

#include <string>
#include <vector>

#include "command/command.hpp"

namespace movetext::apps {

/// The options that every tool has.
class SharedOptions {
public:
    /// Adds them to the command.
    SharedOptions(Command& command, tools::Context& context);

    /// Completes the context once the arguments are read. Returns false if they asked only for a text such as the
    /// help, which has then been written.
    bool settle(const Tool& tool);

private:
    std::string requested_text(const Tool& tool) const;

    tools::Context& context_;
    std::string variant_;
    std::vector<std::string> rules_files_;
    std::vector<std::string> ignored_;
    std::string generate_;
    bool no_progress_ = false;
    bool list_variants_ = false;
    bool version_ = false;
    bool help_ = false;
};

}  // namespace movetext::apps

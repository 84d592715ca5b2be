#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/context.hpp"

namespace movetext::tools {

/// A run over games that a tool only consults, such as a repertoire. They are read as the tool's inputs are, but their
/// findings are not reported, and no output may replace them.
class SideReading {
public:
    /// `option` is the one that named the paths.
    SideReading(Context& main, std::string option, const std::vector<std::string>& paths);
    /// Over the games that the tool itself reads.
    SideReading(Context& main, std::string option);

    /// For use_indexes() and for the options of reading.
    Context& context() { return context_; }
    /// Throws UsageError if a file cannot be read whole.
    pipeline::Tally run(const pipeline::Job& job);

private:
    std::string option_;
    Context context_;
};

}  // namespace movetext::tools

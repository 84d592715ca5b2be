#pragma once

#include <string>
#include <vector>

#include "tools/context.hpp"
#include "tools/writing.hpp"

namespace movetext::tools {

struct ConvertOptions {
    const formats::Format* to = nullptr;     ///< by default, from the output's name
    std::string_view usual_format = "json";  ///< where neither says
    formats::WriteOptions writing;
    std::vector<std::string> strip;  ///< of "comments", "variations" and "nags"
    bool skip_invalid = false;
};

using GameEdit = std::function<void(record::Game&, const pipeline::Batch&)>;

/// Writes every game. `edit`, if given, changes each one first; it is called from several threads at once.
int convert(Context& context, const ConvertOptions& options, const GameEdit& edit = {});

}  // namespace movetext::tools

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
    std::vector<std::string> strip;  ///< the names of members of record::Strip and formats::Omitted
    bool skip_invalid = false;
};

/// What another tool adds to a conversion.
struct GameEdit {
    /// Changes a game before it is written, on several threads at once. What it gives is run in the games' order.
    std::function<pipeline::Commit(record::Game&, const pipeline::Batch&)> change;
    /// Runs after the last game, before the outputs are committed.
    std::function<void()> conclude;
};

/// Writes every game.
int convert(Context& context, const ConvertOptions& options, const GameEdit& edit = {});

}  // namespace movetext::tools

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/context.hpp"
#include "tools/formats.hpp"

namespace movetext::tools {

struct ConvertOptions {
    std::optional<Format> to;  ///< by default, from the output's name, else JSON
    std::string notation;
    std::vector<std::string> strip;  ///< of "comments", "variations" and "nags"
    bool fens = false;
    bool skip_invalid = false;
    CsvOptions csv;
};

using GameEdit = std::function<void(record::Game&, const pipeline::Origin&)>;

/// Writes every game. `edit`, if given, changes each one first; it is called from several threads at once.
int convert(Context& context, const ConvertOptions& options, const GameEdit& edit = {});

}  // namespace movetext::tools

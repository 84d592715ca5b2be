#pragma once

#include <string>
#include <string_view>

#include "command/option.hpp"
#include "games/catalog.hpp"

namespace movetext::apps {

/// `shell` is "bash", "zsh" or "fish".
std::string completions(const Tool& tool, std::string_view shell, const games::Catalog& catalog);

}  // namespace movetext::apps

#pragma once

#include <vector>

#include "games/fairy/definition/definition.hpp"
#include "games/fairy/definition/ini.hpp"

namespace movetext::games::fairy {

/// Whether the key concerns only an engine's play or a program's display, and no rule.
bool is_ignored_key(std::string_view key);

/// Overrides what `game` inherited by a section's settings, and adds to `mistakes` those that it cannot use.
void apply_settings(std::vector<Setting> settings, Definition& game, std::vector<Mistake>& mistakes);

}  // namespace movetext::games::fairy

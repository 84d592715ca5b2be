#pragma once

#include <string>

#include "record/game.hpp"

namespace movetext::formats {

/// What the page's list shows, sorts and searches by, as HTML attributes, each after a space. See `Entry` in
/// web/data.js.
std::string entry_attributes(const record::Game& game);

}  // namespace movetext::formats

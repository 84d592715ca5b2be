#pragma once

#include <string_view>

#include "record/walker.hpp"

namespace movetext::formats {

/// Whether the game, written in this notation, might be read in another dialect unless a tag names its own.
/// French `Re2` passes for a rook's move, German `Lc4` is Estonian for a queen's, and xiangqi's `Ch5` has two ranks.
bool needs_dialect_tag(const record::Game& game, std::string_view notation, record::Walker& walker);

}  // namespace movetext::formats

#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "record/walker.hpp"
#include "text/json_output.hpp"

// What the viewer needs to show a game. web/data.js describes it.
namespace movetext::formats {

/// A `GameData`. Gives the layout whose artwork it needs; null if it has no board.
std::shared_ptr<const games::Layout> write_game_data(const record::Game& game, record::Walker& walker,
                                                     std::string_view notation, text::JsonOutput& json);

/// An `Artwork`.
void write_artwork(const games::Layout& layout, text::JsonOutput& json);
/// Depends on the layout alone, so that a page does not depend on which thread met it first.
std::string artwork_id(const games::Layout& layout);

}  // namespace movetext::formats

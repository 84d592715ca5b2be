#pragma once

#include <span>
#include <string_view>

#include "io/encoding/text_source.hpp"
#include "record/game.hpp"

namespace movetext::pipeline {

/// Warns where a game's encoding is a guess, and where it lost bytes. The game's record lies in `text`.
void add_encoding_findings(std::string_view text, std::span<const io::Stretch> stretches, record::Game& game);

}  // namespace movetext::pipeline

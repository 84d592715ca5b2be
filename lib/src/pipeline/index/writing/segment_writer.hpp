#pragma once

#include <span>
#include <vector>

#include "pipeline/index/writing/draft.hpp"

namespace movetext::pipeline::index {

/// A game of a segment that is being written.
struct DraftedGame {
    const Draft* draft = nullptr;
    const Draft::Game* game = nullptr;
    const games::Variant* variant = nullptr;
    std::size_t variant_number = 0;  ///< in the segment, from 0
};

/// Packs all of a segment but its tags.
void write_segment(std::vector<Draft> drafts, Segment& segment, Packer& body);

/// The part of that which lists the games by position and by material. Their steps are numbers among the `steps`.
void write_lists(std::span<const DraftedGame> games, std::span<const Step> steps, Segment& segment, Packer& body);

/// The games must rise.
void write_game_list(std::span<const std::uint32_t> games, Packer& out);

}  // namespace movetext::pipeline::index

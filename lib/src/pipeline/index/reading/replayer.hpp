#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "games/positions.hpp"
#include "pipeline/index/dictionary.hpp"
#include "pipeline/index/format.hpp"
#include "pipeline/index/reach.hpp"
#include "reader/screen/line_player.hpp"

namespace movetext::pipeline::index {

/// A game's main line, as a segment holds it.
struct StoredLine {
    std::string_view record;
    bool has_fens = false;
    Reach reach;
};

/// Turns stored lines into the nodes of records, and checks every move. One thread uses one of these. Every call throws
/// io::Error on damage.
class Replayer {
public:
    /// The game must have its verdict.
    void play(const StoredLine& line, const Steps& steps, record::Game& game);
    /// Where play() has left the last game of a variant.
    const games::Position& position(const games::Variant& variant) { return positions_.of(variant); }

    /// Plays lines of chess without FENs side by side, where the processor can. `segment` is that of the steps.
    void play_together(const std::vector<StoredLine>& lines, const Steps& steps, const Segment& segment);
    /// Gives one of those to its game. If it is false, the line is left to play().
    bool take(std::size_t line, record::Game& game) const;

private:
    reader::screen::Cell cell_of(Step move);

    games::Positions positions_;
    std::unique_ptr<reader::screen::LinePlayer> lanes_;
    Dictionary<Step> steps_met_;
    std::vector<reader::screen::Cell> cells_met_;  ///< by those
    const Segment* segment_ = nullptr;
    std::vector<reader::screen::Cell> cells_;  ///< by step of that segment; 0 until one is met
    std::vector<bool> queued_;                 ///< by line: the lanes had all of its steps
};

}  // namespace movetext::pipeline::index

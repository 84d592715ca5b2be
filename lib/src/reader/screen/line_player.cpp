#include "reader/screen/line_player.hpp"

#include <algorithm>
#include <cstring>

#include "reader/screen/grid.hpp"

namespace movetext::reader::screen {

LinePlayer::LinePlayer(const Kernels& kernels)
    : kernels_{kernels}, start_{board_of(games::chess::Standard{false}.start())} {}

Cell LinePlayer::cell_of(std::string_view word) {
    if (word.empty() || word.size() > WordCache::longest_word || word.find('\0') != std::string_view::npos) return 0;
    std::uint64_t key = 0;
    std::memcpy(&key, word.data(), word.size());
    // A claim of mate would only ask for a snapshot.
    return cache_.find(key).move & ~cell::of(games::sign::mate);
}

Cell* LinePlayer::open_line(std::size_t most_moves) {
    lines_.push_back({first_free_cell(heights_)});
    if (const std::size_t room = lines_.back().first_cell + (most_moves + 2) * lanes; cells_.size() < room)
        cells_.resize(2 * room);
    return &cells_[lines_.back().first_cell];
}

void LinePlayer::close_line(std::size_t moves) {
    Line& line = lines_.back();
    line.moves = moves;
    cells_[line.first_cell + moves * lanes] = 0;
    cells_[line.first_cell] |= cell::loads;
    heights_[line.first_cell % lanes] += moves + moves % 2;
}

void LinePlayer::play() {
    const std::size_t rows = std::ranges::max(heights_);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        for (std::size_t row = heights_[lane]; row < rows; ++row) cells_[row * lanes + lane] = 0;
    }
    std::array<std::vector<Snapshot>, lanes> snapshots;
    kernels_.play_lanes(cells_.data(), rows, &start_, snapshots, false);
}

bool LinePlayer::take(std::size_t queued, std::vector<record::Node>& nodes) const {
    const auto [first_cell, moves] = lines_[queued];
    nodes.resize(moves);
    Cell all = 0;
    const Cell* move = &cells_[first_cell];
    for (record::Node& node : nodes) {
        node.value = *move & cell::code;
        node.signs = static_cast<games::Signs>(*move >> cell::signs_at);
        all |= *move;
        move += lanes;
    }
    return (all & cell::failed) == 0;
}

void LinePlayer::clear() {
    heights_ = {};
    lines_.clear();
}

}  // namespace movetext::reader::screen

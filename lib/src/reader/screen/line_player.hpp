#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "reader/screen/kernels.hpp"
#include "record/node.hpp"

namespace movetext::reader::screen {

/// Plays lines of chess from the usual start in the lanes, for a caller that has their words already. Like the screen,
/// it only accepts.
class LinePlayer {
public:
    explicit LinePlayer(const Kernels& kernels);

    /// 0 unless the lanes can play the word.
    Cell cell_of(std::string_view word);

    /// Queues a line, and gives the place for its first move. Each later one goes `lanes` cells further.
    Cell* open_line(std::size_t most_moves);
    void close_line(std::size_t moves);
    void play();
    /// Gives the moves of a line of the queue. False if they may not all be legal.
    bool take(std::size_t queued, std::vector<record::Node>& nodes) const;
    void clear();

private:
    struct Line {
        std::size_t first_cell = 0;
        std::size_t moves = 0;
    };

    const Kernels& kernels_;
    WordCache cache_;
    Board<std::uint64_t> start_;
    std::vector<Cell> cells_;
    std::array<std::size_t, lanes> heights_{};
    std::vector<Line> lines_;
};

}  // namespace movetext::reader::screen

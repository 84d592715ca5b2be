#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "games/chess/standard.hpp"
#include "reader/move_loop.hpp"
#include "reader/screen/kernels.hpp"

namespace movetext::reader::screen {

Board<std::uint64_t> board_of(const games::chess::State& state);

/// The place in the grid at which the shortest column ends. No branch could predict which that is.
inline std::size_t first_free_cell(const std::array<std::size_t, lanes>& heights) {
    std::size_t first = SIZE_MAX;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < lanes; ++lane) first = std::min(first, heights[lane] * lanes + lane);
    return first;
}

/// The moves of the games that wait for the lanes.
class Grid {
public:
    Grid(const Kernels& kernels, const ReadOptions& options);

    /// Says how the reader's replay of a game's movetext would go if every move is legal; nothing unless it is plain.
    /// `fen` is empty for the usual start.
    std::optional<Replay> read_words(std::string_view text, std::size_t at, const games::Variant& variant,
                                     std::string_view fen);
    /// Keeps the moves that read_words() has just found.
    void queue();

    void play();
    /// Gives a game its nodes and its ending. False if the reader has to look at it. To be called for each game of the
    /// queue in turn.
    bool complete(std::size_t queued, record::Game& game);
    void clear();

private:
    struct Place {
        std::size_t lane = 0;
        std::size_t row = 0;
        std::size_t rows = 0;
        std::size_t first_node = 0;
        std::size_t nodes = 0;
        std::size_t slot = 0;  ///< of its start
        int half_move = 0;
        bool shuffled = false;
    };

    bool set_up(std::string_view fen, const games::Variant& variant);
    Cell& cell_at(std::size_t lane, std::size_t row) { return cells_[row * lanes + lane]; }
    bool may_hold_a_draw(const Place& place, const games::DrawRules& rules);
    bool settle_ending(const Place& place, const Snapshot& snapshot, record::Game& game);
    void fill_nodes(const Place& place, record::Game& game);
    void fill_main_line(const Place& place, record::Game& game);

    const Kernels& kernels_;
    const ReadOptions& options_;
    const std::array<games::chess::Standard, 2> rules_{games::chess::Standard{false}, games::chess::Standard{true}};
    WordCache cache_;
    std::unique_ptr<Scratch> scratch_ = std::make_unique_for_overwrite<Scratch>();
    std::vector<Cell> cells_;
    std::vector<record::Node> nodes_;
    std::vector<record::Node> main_line_;
    /// The usual start, each lane's own slots, and then the starts of the games that have a FEN.
    std::vector<Board<std::uint64_t>> slots_;
    std::array<std::size_t, lanes> heights_{};
    std::array<std::vector<Snapshot>, lanes> snapshots_;
    std::array<std::size_t, lanes> snapshots_seen_{};
    std::vector<Place> places_;
    Place next_;
};

}  // namespace movetext::reader::screen

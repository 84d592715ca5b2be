#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/chess/standard.hpp"
#include "reader/move_loop.hpp"
#include "reader/screen/kernels.hpp"

namespace movetext::reader::screen {

/// The games that wait for the lanes.
class Grid {
public:
    explicit Grid(const Kernels& kernels) : kernels_{kernels} {}

    /// Gives the game its nodes, if its movetext is plain, and says how the reader's run would go if every move is
    /// legal.
    std::optional<Replay> read_words(std::string_view text, std::size_t at, record::Game& game);
    /// Keeps the moves that read_words() has just found.
    void queue();

    void play();
    /// Gives a game, by its place in the queue, its moves and its ending. False if the reader has to look at it.
    bool complete(std::size_t queued, record::Game& game) const;
    void clear();

private:
    struct Place {
        std::size_t lane = 0;
        std::size_t row = 0;
        std::size_t plies = 0;
        std::size_t turn = 0;  ///< how many games stand before it in its lane
    };

    Column column(const Place& place) const;
    bool settle_ending(const LastPosition& last, meaning::Bits last_move, record::Game& game) const;

    const Kernels& kernels_;
    const games::chess::Standard rules_{false};
    WordCache cache_;
    std::vector<record::Node> nodes_ = std::vector<record::Node>(2 * most_words);
    mutable std::vector<std::uint64_t> grid_;
    std::array<std::size_t, most_lanes> heights_{};
    std::array<std::size_t, most_lanes> turns_{};
    std::array<std::vector<LastPosition>, most_lanes> lasts_;
    std::vector<Place> places_;
    Place next_;
};

}  // namespace movetext::reader::screen

#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/chess/standard.hpp"
#include "pipeline/index/writing/draft.hpp"
#include "query/search/target.hpp"

namespace movetext::pipeline::index {

/// Gives a draft the steps, positions and materials of games of chess many times as fast as a Position would. It keeps
/// the hashes up move by move, and has no branch for captures and pawns' moves, which nothing predicts.
class ChessLines {
public:
    ChessLines();

    /// The game's main line must have only legal moves, and no set-up.
    void add(const record::Game& game, Draft& draft);

private:
    /// A place in query::material_of(), or `nobody`.
    using Man = std::uint8_t;
    static constexpr Man nobody = 12;

    struct Sums {
        query::BoardHashes hashes;
        Draft::Material material = 0;
    };
    struct Board {
        std::array<Man, 64> men{};
        Sums sums;
    };

    Board board_of(const games::chess::State& state) const;
    void put(Man man, games::chess::Square square, Board& board) const;
    void make_rare_move(games::MoveCode code, games::Side mover, Board& board) const;

    const std::array<games::chess::Standard, 2> rules_{games::chess::Standard{false}, games::chess::Standard{true}};
    std::array<std::array<query::BoardHashes, 64>, nobody + 1> terms_{};
    std::array<Draft::Material, nobody + 1> units_{};
    Board usual_start_;
    std::vector<std::uint32_t> structures_;
    std::vector<Draft::Material> materials_;
};

}  // namespace movetext::pipeline::index

#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "movetext/catalog.hpp"

namespace movetext {

/// White is Red in xiangqi. In Othello and some kinds of draughts, Black moves first.
enum class Side { white, black };

struct Man {
    std::string square;  ///< by the game's own name, such as "e4" or "28"
    char letter = 0;     ///< as in the FEN, and in upper case for White
};

/// A position of any game, with the moves that led to it. Moves are text, in any notation that the game has.
class Position {
public:
    /// An empty FEN means the usual start. Throws Error at an unknown variant or an unusable FEN.
    explicit Position(std::string_view variant = "chess", std::string_view fen = "",
                      const Catalog& catalog = Catalog{});
    Position(const Position& other);
    Position& operator=(const Position& other);
    ~Position();

    /// If the move is refused, nothing changes.
    bool play(std::string_view move);
    /// Why play() would refuse the move, in a player's words; empty if it would not.
    std::string why_not(std::string_view move) const;
    /// False at the start.
    bool undo();

    /// In the standard notation, or in "uci" or another of the game's. Throws Error if it has none of that name.
    std::vector<std::string> legal_moves(std::string_view notation = "") const;
    std::string fen() const;
    /// What the position decides, such as "checkmate"; empty while the game goes on.
    std::string ending() const;

    std::string variant() const;
    Side turn() const;
    /// Those on the board, from the bottom left.
    std::vector<Man> men() const;
    /// Equal for equal positions, whatever the move counters. In chess it is the Polyglot hash.
    std::uint64_t key() const;

    /// The board with its last move, as lines of text and as an SVG document.
    std::string diagram(Side below = Side::white) const;
    std::string svg(Side below = Side::white) const;

private:
    friend struct Access;
    struct State;
    explicit Position(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace movetext

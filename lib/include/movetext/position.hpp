#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "movetext/catalog.hpp"

namespace movetext {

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

    std::vector<std::string> legal_moves() const;
    std::string fen() const;
    /// What the position decides, such as "checkmate"; empty while the game goes on.
    std::string ending() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace movetext

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "record/game.hpp"
#include "record/move_tree.hpp"
#include "render/captions.hpp"
#include "render/text_board.hpp"
#include "term/terminal.hpp"

namespace movetext::render {

/// A reader's place among games and their variations, moved by keys.
class Stepper {
public:
    /// There must be at least one game. The first opens after `moves` moves of its main line.
    Stepper(std::span<const record::Game> games, const BoardStyle& style, std::size_t moves, std::string notation);

    /// False if the key asks to leave.
    bool press(term::Key key);

    /// At most `height` lines.
    std::vector<std::string> screen(std::size_t width, std::size_t height) const;

private:
    using Id = record::MoveTree::Id;

    const record::Game& game() const { return games_[game_]; }
    void open_game(std::size_t game);
    void go_to(Id node);
    /// Brings the walker from the start to the node, and gives its move.
    std::optional<ShownMove> play_to(Id node) const;
    void go_back();
    void leave_variation();
    std::vector<std::string> card(std::size_t width) const;
    std::vector<std::string> continuations() const;
    std::vector<std::string> remarks() const;

    std::span<const record::Game> games_;
    BoardStyle style_;
    std::size_t game_ = 0;
    std::string notation_;
    mutable record::Walker walker_;
    record::MoveTree tree_;
    Id node_ = 0;
    std::size_t choice_ = 0;  // among the node's replies
};

}  // namespace movetext::render

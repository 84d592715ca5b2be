#pragma once

#include <functional>
#include <string>

#include "record/walker.hpp"

namespace movetext::formats {

/// Sets a game's moves as a book does, in HTML. The game must have a board.
class HandoutMoves {
public:
    /// Gives the markup for a diagram with its caption.
    using DrawFigure = std::function<std::string(const games::Diagram&, const std::string& caption)>;

    HandoutMoves(const record::Game& game, record::Walker& walker, games::Notation notation, DrawFigure draw);

    /// What stands before the first move: the diagram of a set-up, and comments.
    std::string opening();
    /// The moves with their notes and diagrams, then the result. It is called once, after opening().
    std::string play(bool final_diagram);

private:
    void write_move(const record::Ply& ply);
    void write_variation(const record::Node& open);
    void write_comments(const std::vector<std::string>& comments);
    void write_figure(std::size_t step, const std::string& caption);
    std::string to_move() const;

    const record::Game& game_;
    record::Walker& walker_;
    games::Notation notation_;
    DrawFigure draw_;
    std::string out_;
    std::string last_move_;  // of the main line, numbered
    int depth_ = 0;
    bool interrupted_ = true;  // so that the next move needs its number
    bool drawn_ = false;       // whether the main line's position has just had a diagram
};

/// Whether the game has a board, and begins elsewhere than at the usual start.
bool starts_from_position(const record::Game& game);

}  // namespace movetext::formats

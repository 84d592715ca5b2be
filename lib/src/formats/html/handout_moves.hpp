#pragma once

#include <span>
#include <string>
#include <vector>

#include "record/walker.hpp"
#include "render/prose.hpp"
#include "render/svg/drawings.hpp"

namespace movetext::formats {

/// Sets a game's moves as a book does, in HTML. The game must have a board.
class HandoutMoves {
public:
    /// An exercise is seen from the side to move, and its solution gets no closing diagram.
    HandoutMoves(const record::Game& game, record::Walker& walker, games::Notation notation, bool exercise,
                 render::Drawings& drawings);

    /// What stands before the first move: the diagram of a set-up, and comments.
    std::string opening();
    /// The moves with their notes and diagrams, then the result. It is called once, after opening().
    std::string play();

private:
    /// What the notes of a move or of a line's opening give the reader.
    struct Remarks : render::Prose {
        std::vector<render::Mark> marks;
    };

    Remarks remarks_among(record::Notes notes) const;
    void write_move(const record::Ply& ply);
    void write_word(int half_move, const std::string& word);
    void write_variation(const record::Node& open);
    void write_comments(const std::vector<std::string>& comments);
    void write_figure(std::size_t step, const std::string& caption, std::span<const render::Mark> marks = {});
    std::string to_move() const;

    const record::Game& game_;
    record::Walker& walker_;
    games::Notation notation_;
    bool exercise_;
    render::Drawings& drawings_;
    bool flip_;
    std::string out_;
    std::string last_move_;  // of the main line, numbered
    int depth_ = 0;
    bool interrupted_ = true;  // so that the next move needs its number
    bool drawn_ = false;       // whether the main line's position has just had a diagram
};

/// Whether the game has a board, and begins elsewhere than at the usual start.
bool starts_from_position(const record::Game& game);

}  // namespace movetext::formats

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/board/cell_set.hpp"
#include "games/verdicts.hpp"

// What a renderer needs to draw any game without knowing its rules.
namespace movetext::games {

enum class Shape : std::uint8_t {
    king,
    queen,
    rook,
    bishop,
    knight,
    pawn,
    lettered,  ///< a fairy piece: a token that bears its letter
    man,       ///< a draughts man
    crowned,   ///< a draughts king
    disc,      ///< an Othello disc
    tablet,    ///< a xiangqi piece: a round tablet that bears its glyph
};

struct PieceKind {
    char letter;  ///< upper case
    std::string name;
    Shape shape;
    int value;                          ///< for the material balance; 0 for a royal piece
    std::array<std::string, 2> glyphs;  ///< a tablet's character, by side
};

enum class Surface : std::uint8_t {
    chequered,  ///< the bottom left square is dark
    inverted,   ///< chequered, and the bottom left square is light
    plain,      ///< squares of one colour
    baize,      ///< green squares
    river,      ///< pieces stand on the points of a grid with a river and two palaces
};

struct Layout {
    int files = 8;
    int ranks = 8;
    Surface surface = Surface::chequered;
    std::vector<std::string> file_labels;  ///< from the left
    std::vector<std::string> rank_labels;  ///< from the bottom
    std::vector<std::string> numbers;      ///< by cell, empty where it has none; no entries if squares are not numbered
    std::vector<PieceKind> pieces;         ///< in the order in which material is listed
    /// From the left, where Black counts the files in its own way.
    std::vector<std::string> black_file_labels;
    /// The same board with other labels, for each notation that does not use the ones above.
    std::vector<std::pair<Notation, std::shared_ptr<const Layout>>> relabelled;

    /// A board with files from `a` and ranks from 1.
    static Layout lettered(int files, int ranks, Surface surface, std::vector<PieceKind> pieces);

    /// The kind that a letter of either case stands for; it must be one of `pieces`.
    const PieceKind& kind(char letter) const;

    CellSet file_cells(int file) const;

    /// The cell's number if it has one, else its file and rank.
    std::string name(Cell cell) const;
};

/// Where a move went and what it took.
struct Trace {
    std::vector<Cell> path;      ///< the origin, if any, then each landing; empty for a pass
    std::vector<Cell> captured;  ///< cells, in the position before the move, whose pieces were taken or flipped
};

struct Diagram {
    static constexpr char empty = '.';

    std::shared_ptr<const Layout> layout;
    std::string cells;  ///< by cell: a piece's letter, upper case for White, or `empty`
    std::string hands;  ///< pieces in hand, lettered the same way
    std::optional<Cell> check;
    Trace last_move;
    std::vector<std::string> notes;  ///< facts to show beside the board, such as the disc counts

    /// Gives the board the coordinates that moves in this notation speak of.
    void label_for(Notation notation);
};

}  // namespace movetext::games

#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/board/diagram.hpp"
#include "games/draughts/facts.hpp"
#include "games/draughts/state.hpp"

namespace movetext::games::draughts {

/// Directions come in pairs, so that `d ^ 1` is the opposite of `d`. The first four are those of plain moves.
using Direction = unsigned;
using Directions = unsigned;  ///< a bit for each

/// The way from one square to another on the same line.
struct Line {
    Direction direction;
    int length;
};

/// The squares of one game, their names and their neighbours. Bits run along the ranks from a1, with unused ones
/// between the ranks, so that a step in any direction is a shift which cannot wrap round the edge.
class Board {
public:
    static constexpr Direction plain_directions = 4;
    static constexpr int most_files = 12;
    /// The distance between ranks. It is odd, so the squares of one colour share a parity, and halving packs them.
    static constexpr int stride = 13;

    /// `corner` is the side from whose left-hand corner files and ranks are named.
    explicit Board(const Facts& facts, Side corner = Side::white);

    Bits all() const { return all_; }
    bool narrow() const { return (all_ >> 64) == 0; }
    /// In the order of their numbers, or as a page is read.
    std::span<const Square> squares() const { return squares_; }
    Bits home(Side side) const { return home_[index(side)]; }
    Bits far_rank(Side side) const { return far_rank_[index(side)]; }

    /// Both give `nowhere` for what is no playing square. Files and ranks count from 0; numbers stay below 100.
    Square lettered(int file, int rank) const { return at(named_file(file), named_rank(rank)); }
    Square numbered(int number) const { return by_name_['0' + number / 10][number % 10]; }
    /// The square whose name is these two characters, such as `32`, `07` or `c3`; otherwise `nowhere`.
    Square named(char first, char second) const {
        const auto digit = static_cast<unsigned char>(second - '0');
        return digit < 10 ? by_name_[static_cast<unsigned char>(first)][digit] : nowhere;
    }
    bool has_numbers() const { return shape_.numbering != Numbering::none; }
    int number(Square square) const { return places_[square].number; }
    int file(Square square) const { return places_[square].file; }
    int rank(Square square) const { return places_[square].rank; }
    void append_name(Square square, bool algebraic, std::string& out) const;

    Direction directions() const { return directions_; }
    /// The directions that do not lead back towards the side's own edge.
    Directions onward(Side side) const { return onward_[index(side)]; }
    /// How far a step in the direction moves a bit; positive for even directions.
    int step(Direction direction) const { return steps_[direction]; }
    Square next(Square square, Direction direction) const { return (square + steps_[direction]) & nowhere; }
    Bits shift(Bits set, Direction direction) const {
        const int distance = steps_[direction & ~1U];
        return (direction & 1U) == 0 ? set << distance : set >> distance;
    }
    /// Whether a man of the side goes from one square to the other in a plain move.
    bool is_step(Side side, Square from, Square to) const { return man_steps_[index(side)][nowhere + to - from]; }
    std::optional<Line> line(Square from, Square to) const;

    const std::shared_ptr<const Layout>& layout() const { return layout_; }
    Cell cell(Square square) const { return rank(square) * shape_.files + file(square); }
    /// `nowhere` for a cell that is no playing square.
    Square square_of(Cell cell) const { return at(cell % shape_.files, cell / shape_.files); }

private:
    struct Place {
        std::uint8_t file;
        std::uint8_t rank;
        std::uint8_t number;
    };

    Square at(int file, int rank) const;
    int named_file(int file) const { return corner_ == Side::white ? file : shape_.files - 1 - file; }
    int named_rank(int rank) const { return corner_ == Side::white ? rank : shape_.ranks - 1 - rank; }
    int offset(int file, int rank) const;
    void add_square(int file, int rank);
    void add_axis(int files, int ranks);
    void name_squares();
    void draw_layout();

    BoardFacts shape_;
    bool algebraic_;
    Side corner_;
    Bits all_ = 0;
    std::array<Bits, 2> home_{};
    std::array<Bits, 2> far_rank_{};
    Direction directions_ = 0;
    std::array<int, 8> steps_{};
    std::array<Directions, 2> onward_{};
    std::array<std::array<bool, 2 * nowhere + 1>, 2> man_steps_{};  ///< by side and by the distance between two bits
    std::array<std::array<Square, 10>, 256> by_name_{};
    std::array<Place, 128> places_{};
    std::vector<Square> squares_;
    std::shared_ptr<const Layout> layout_;
};

}  // namespace movetext::games::draughts

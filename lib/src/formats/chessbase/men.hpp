#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace movetext::formats::chessbase {

/// 8 × file + rank, so that a2 is 1 and b1 is 8.
using Square = std::uint8_t;

/// In the order of a stored position.
enum class Kind : std::uint8_t { none, king, queen, knight, bishop, rook, pawn };

/// In one byte, which is also an index.
class Man {
public:
    static constexpr std::size_t count = 16;

    Man() = default;
    Man(Kind kind, bool black) : bits_{static_cast<std::uint8_t>(2 * static_cast<unsigned>(kind) + (black ? 1 : 0))} {}

    Kind kind() const { return static_cast<Kind>(bits_ / 2); }
    bool is_black() const { return bits_ % 2 != 0; }
    std::size_t index() const { return bits_; }
    friend bool operator==(Man, Man) = default;

private:
    std::uint8_t bits_ = 0;
};

/// Where the men stand, with the numbers by which stored moves name them ("the second rook"). It knows no rules: the
/// move loop judges the moves.
class Men {
public:
    static const Men& usual();

    /// Men are numbered in the order in which they are put.
    void put(Square square, Man man);
    Man at(Square square) const { return board_[square]; }
    /// Among the men of the side to move, counted from 0.
    std::optional<Square> find(Kind kind, std::size_t number) const;

    /// The origin holds a man.
    void move(Square from, Square to, Kind promotion = Kind::none);
    /// False if the side to move has no king, or no rook on that side of it.
    bool castle(bool king_side);
    void pass() { black_to_move = !black_to_move; }

    bool black_to_move = false;
    /// The files of the rooks that castle, by colour, and then with the queen's side first.
    std::array<std::array<std::uint8_t, 2>, 2> rook_files{{{0, 7}, {0, 7}}};

private:
    /// A byte for each number, from the lowest: its man's square plus 1, or 0. Nothing predicts which man moves or is
    /// taken, so they are searched without a branch.
    using Numbered = std::uint64_t;

    Numbered& numbered(Man man) { return numbered_[man.index()]; }
    void remove(Square square);
    void renumber(Man man, Square from, Square to);

    std::array<Man, 64> board_{};
    std::array<Numbered, Man::count> numbered_{};
};

}  // namespace movetext::formats::chessbase

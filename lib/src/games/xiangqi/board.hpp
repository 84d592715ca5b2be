#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "games/board/cell_set.hpp"
#include "games/board/side.hpp"
#include "games/board/wide_bits.hpp"

// Points, men and positions. Red is Side::white.
namespace movetext::games::xiangqi {

inline constexpr int file_count = 9;
inline constexpr int rank_count = 10;
inline constexpr int point_count = file_count * rank_count;

/// `file * 10 + rank`, both from 0 at Red's left-hand corner.
using Point = int;
using namespace wide_bits;
using Points = wide_bits::Set;

constexpr bool on_board(int file, int rank) {
    return file >= 0 && file < file_count && rank >= 0 && rank < rank_count;
}
constexpr Point point_at(int file, int rank) {
    return file * rank_count + rank;
}
constexpr int file_of(Point point) {
    return point / rank_count;
}
constexpr int rank_of(Point point) {
    return point % rank_count;
}
constexpr Cell cell_of(Point point) {
    return rank_of(point) * file_count + file_of(point);
}
constexpr Point point_of(Cell cell) {
    return point_at(cell % file_count, cell / file_count);
}
/// The rank counted from the side's own edge.
constexpr int own_rank(Side side, Point point) {
    return side == Side::white ? rank_of(point) : rank_count - 1 - rank_of(point);
}
/// Each player numbers the files from 1 at his own right.
constexpr int file_number(Side side, int file) {
    return side == Side::white ? file_count - file : file + 1;
}
constexpr int numbered_file(Side side, int number) {
    return side == Side::white ? file_count - number : number - 1;
}
constexpr bool across_river(Side side, Point point) {
    return own_rank(side, point) >= rank_count / 2;
}
constexpr bool in_palace(Side side, Point point) {
    return own_rank(side, point) <= 2 && file_of(point) >= 3 && file_of(point) <= 5;
}

inline std::string point_name(Point point, int first_rank = 0) {
    return static_cast<char>('a' + file_of(point)) + std::to_string(rank_of(point) + first_rank);
}

constexpr Points file_points(int file) {
    return bit(point_at(file + 1, 0)) - bit(point_at(file, 0));
}
constexpr Points rank_points(int rank) {
    constexpr Points first_rank = (bit(point_count) - 1) / file_points(0);
    return first_rank << rank;
}

enum class Kind : std::uint8_t { general, advisor, elephant, horse, chariot, cannon, soldier };

inline constexpr std::array all_kinds{Kind::general, Kind::advisor, Kind::elephant, Kind::horse,
                                      Kind::chariot, Kind::cannon,  Kind::soldier};

struct KindFacts {
    std::string_view name;
    char letter;  ///< in WXF and algebraic notation
    char fen_letter;
    int most;
    int value;
    std::array<std::string_view, 2> simplified;  ///< by side
    std::array<std::string_view, 2> traditional;
    std::array<std::string_view, 2> on_tablet;  ///< these tell the sides apart where there is no colour
};

inline constexpr std::array<KindFacts, all_kinds.size()> kind_facts{{
    {"general", 'K', 'K', 1, 0, {"帅", "将"}, {"帥", "將"}, {"帥", "將"}},
    {"advisor", 'A', 'A', 2, 2, {"仕", "士"}, {"仕", "士"}, {"仕", "士"}},
    {"elephant", 'E', 'B', 2, 2, {"相", "象"}, {"相", "象"}, {"相", "象"}},
    {"horse", 'H', 'N', 2, 4, {"马", "马"}, {"馬", "馬"}, {"傌", "馬"}},
    {"chariot", 'R', 'R', 2, 9, {"车", "车"}, {"車", "車"}, {"俥", "車"}},
    {"cannon", 'C', 'C', 2, 4, {"炮", "炮"}, {"炮", "炮"}, {"炮", "砲"}},
    {"soldier", 'P', 'P', 5, 1, {"兵", "卒"}, {"兵", "卒"}, {"兵", "卒"}},
}};

constexpr const KindFacts& facts(Kind kind) {
    return kind_facts[static_cast<std::size_t>(kind)];
}

/// Whether the kind moves along ranks and files, so that its advance is written as a distance and not as a file.
constexpr bool moves_straight(Kind kind) {
    return kind == Kind::general || kind >= Kind::chariot;
}

constexpr std::string_view side_name(Side side) {
    return side == Side::white ? "Red" : "Black";
}

struct Move {
    Kind kind = Kind::general;
    std::uint8_t from = 0;
    std::uint8_t to = 0;

    Move() = default;
    constexpr Move(Kind man, Point origin, Point destination)
        : kind{man}, from{static_cast<std::uint8_t>(origin)}, to{static_cast<std::uint8_t>(destination)} {}
};

struct State {
    std::array<Points, all_kinds.size()> kinds{};
    std::array<Points, 2> sides{};
    int half_move = 0;
    int quiet_plies = 0;
    Side turn = Side::white;

    Points& men(Kind kind) { return kinds[static_cast<std::size_t>(kind)]; }
    Points men(Kind kind) const { return kinds[static_cast<std::size_t>(kind)]; }
    Points men(Side side) const { return sides[index(side)]; }
    Points men(Side side, Kind kind) const { return men(side) & men(kind); }
    Points occupied() const { return sides[0] | sides[1]; }
    Point general(Side side) const { return lowest(men(side, Kind::general)); }

    /// The point must be occupied.
    Kind kind_at(Point point) const {
        const Points here = bit(point);
        std::size_t kind = 0;
        for (std::size_t other = 1; other < kinds.size(); ++other) kind += (kinds[other] & here) != 0 ? other : 0;
        return all_kinds[kind];
    }
};

}  // namespace movetext::games::xiangqi

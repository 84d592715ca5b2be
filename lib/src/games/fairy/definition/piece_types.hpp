#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "games/board/diagram.hpp"

namespace movetext::games::fairy {

/// A piece that a rules file can ask for by name.
struct NamedType {
    std::string_view key;
    std::string_view betza;
    int value;
    Shape shape = Shape::lettered;
};

inline constexpr std::array<NamedType, 36> named_types{{
    {"king", "K", 0, Shape::king},
    {"queen", "Q", 9, Shape::queen},
    {"rook", "R", 5, Shape::rook},
    {"bishop", "B", 3, Shape::bishop},
    {"knight", "N", 3, Shape::knight},
    {"pawn", "fmWfceFifmnDifmnH", 1, Shape::pawn},
    {"soldier", "fsW", 1},
    {"fers", "F", 2},
    {"wazir", "W", 2},
    {"alfil", "A", 1},
    {"fersAlfil", "FA", 3},
    {"silver", "FfW", 3},
    {"gold", "WfF", 3},
    {"commoner", "K", 3},
    {"centaur", "KN", 7},
    {"archbishop", "BN", 8},
    {"chancellor", "RN", 9},
    {"amazon", "QN", 12},
    {"aiwok", "RNF", 10},
    {"bers", "RF", 7},
    {"dragonHorse", "BW", 5},
    {"knibis", "mNcB", 3},
    {"biskni", "mBcN", 3},
    {"kniroo", "mNcR", 4},
    {"rookni", "mRcN", 4},
    {"cannon", "mRcpR", 3},
    {"horse", "nN", 2},
    {"elephant", "nA", 1},
    {"shogiPawn", "fW", 1},
    {"lance", "fR", 2},
    {"shogiKnight", "fN", 2},
    {"clobber", "cW", 1},
    {"breakthrough", "fmWfF", 1},
    {"janggiElephant", "nZ", 2},
    {"banner", "RcpRnN", 10},
    {"immobile", "", 1},
}};

/// An index into `named_types`, or past them one of the custom pieces.
using Type = std::size_t;

namespace type {
inline constexpr Type king = 0;
inline constexpr Type rook = 2;
inline constexpr Type pawn = 5;
inline constexpr Type soldier = 6;
inline constexpr Type shogi_pawn = 28;
inline constexpr Type first_custom = named_types.size();
inline constexpr Type count = first_custom + 25;
}  // namespace type
static_assert(named_types[type::shogi_pawn].key == "shogiPawn" && type::count < 64);

/// One bit for each Type.
using Types = std::uint64_t;
inline constexpr Types every_type = ~Types{0};
inline constexpr Types queen_to_knight = 0b11110;

constexpr Types only(Type type) {
    return Types{1} << type;
}
constexpr bool holds(Types types, Type type) {
    return (types & only(type)) != 0;
}

}  // namespace movetext::games::fairy

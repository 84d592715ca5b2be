#pragma once

#include <array>
#include <string_view>

#include "games/chess/attacks.hpp"
#include "games/chess/square.hpp"

namespace movetext::games::chess {

enum class Role : std::uint8_t { pawn, knight, bishop, rook, queen, king, none };

inline constexpr std::array<Role, 6> all_roles{Role::pawn, Role::knight, Role::bishop,
                                               Role::rook, Role::queen,  Role::king};
inline constexpr std::string_view role_letters = "PNBRQK";

constexpr std::size_t index(Role role) {
    return static_cast<std::size_t>(role);
}
constexpr char letter_of(Role role) {
    return role_letters[index(role)];
}
/// By its English capital; Role::none for any other character.
constexpr Role role_of(char letter) {
    switch (letter) {
        case 'P': return Role::pawn;
        case 'N': return Role::knight;
        case 'B': return Role::bishop;
        case 'R': return Role::rook;
        case 'Q': return Role::queen;
        case 'K': return Role::king;
        default: return Role::none;
    }
}
constexpr std::string_view name_of(Role role) {
    return std::array<std::string_view, 6>{"pawn", "knight", "bishop", "rook", "queen", "king"}[index(role)];
}

/// The squares that a piece other than a pawn attacks on an empty board.
inline Bitboard reach(Role role, Square from) {
    return tables.reach[index(role)][from.index()];
}

/// Where the men stand.
struct Board {
    std::array<Bitboard, 6> roles{};
    std::array<Bitboard, 2> sides{};

    Bitboard occupied() const { return sides[0] | sides[1]; }
    Bitboard men(Side side) const { return sides[index(side)]; }
    Bitboard men(Role role) const { return roles[index(role)]; }
    Bitboard men(Side side, Role role) const { return men(side) & men(role); }
    bool has_king(Side side) const { return men(side, Role::king) != 0; }
    /// The side must have one.
    Square king(Side side) const { return Square::first_of(men(side, Role::king)); }
    /// Of an occupied square.
    Side side_at(Square square) const { return (sides[0] & square.bit()) != 0 ? Side::white : Side::black; }

    Role role_at(Square square) const {
        for (const Role role : all_roles) {
            if ((men(role) & square.bit()) != 0) return role;
        }
        return Role::none;
    }

    void put(Side side, Role role, Square square) {
        roles[index(role)] |= square.bit();
        sides[index(side)] |= square.bit();
    }

    void clear(Bitboard squares) {
#pragma GCC unroll 6
        for (Bitboard& set : roles) set &= ~squares;
        sides[0] &= ~squares;
        sides[1] &= ~squares;
    }

    /// Becomes `before` with a man moved, over whatever stood on `to`. Every set is treated alike, which lets
    /// the compiler use vectors.
    [[gnu::always_inline]] void follow(const Board& before, Side side, Role role, Square from, Square to) {
        static constexpr auto chosen = [] {
            std::array<std::array<Bitboard, 6>, 6> masks{};
            for (std::size_t i = 0; i < masks.size(); ++i) masks[i][i] = all_squares;
            return masks;
        }();
        const Bitboard kept = ~(from.bit() | to.bit());
        const Bitboard landed = to.bit();
        const auto& as_role = chosen[index(role)];
        const auto& as_side = chosen[index(side)];
        Board after;
#pragma GCC unroll 6
        for (std::size_t i = 0; i < 6; ++i) after.roles[i] = (before.roles[i] & kept) | (landed & as_role[i]);
#pragma GCC unroll 2
        for (std::size_t i = 0; i < 2; ++i) after.sides[i] = (before.sides[i] & kept) | (landed & as_side[i]);
        *this = after;
    }

    /// The sliders of `side` that would attack `target` on an empty board.
    [[gnu::always_inline]] Bitboard snipers(Square target, Side side) const {
        return men(side) & ((reach(Role::rook, target) & (men(Role::rook) | men(Role::queen))) |
                            (reach(Role::bishop, target) & (men(Role::bishop) | men(Role::queen))));
    }

    /// The men of `side` that would attack `target` if only `blockers` stood in their way.
    [[gnu::always_inline]] Bitboard attackers(Square target, Side side, Bitboard blockers) const {
        return men(side) &
               ((rook_attacks(target, blockers) & (men(Role::rook) | men(Role::queen))) |
                (bishop_attacks(target, blockers) & (men(Role::bishop) | men(Role::queen))) |
                (reach(Role::knight, target) & men(Role::knight)) | (reach(Role::king, target) & men(Role::king)) |
                (pawn_attacks(~side, target) & men(Role::pawn)));
    }

    /// The men that attack the king of `side`, if it has one.
    Bitboard checkers(Side side) const {
        return has_king(side) ? attackers(king(side), ~side, occupied()) : 0;
    }
};

}  // namespace movetext::games::chess

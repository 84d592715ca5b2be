#include "games/chess/attacks.hpp"

#include "games/chess/board.hpp"

namespace movetext::games::chess {
namespace {

struct Direction {
    int files, ranks;
};

constexpr std::array<Direction, 8> king_steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};
constexpr std::array<Direction, 8> knight_leaps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

constexpr Bitboard stepped(Square from, Direction step, int times = 1) {
    const int file = from.file() + step.files * times;
    const int rank = from.rank() + step.ranks * times;
    return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? Square{file, rank}.bit() : 0;
}

/// Both ways along one line, up to and including the first man.
constexpr Bitboard slid(Square from, Direction step, Bitboard occupied = 0) {
    Bitboard reached = 0;
    for (const int way : {1, -1}) {
        for (int distance = 1; const Bitboard next = stepped(from, step, way * distance); ++distance) {
            reached |= next;
            if ((next & occupied) != 0) break;
        }
    }
    return reached;
}

constexpr void add_square(AttackTables& made, Square from) {
    const std::size_t at = from.index();
    made.lines[at] = {slid(from, {1, 0}), slid(from, {1, 1}), slid(from, {1, -1})};
    made.reach[index(Role::bishop)][at] = made.lines[at].diagonal | made.lines[at].antidiagonal;
    made.reach[index(Role::rook)][at] = made.lines[at].rank | slid(from, {0, 1});
    made.reach[index(Role::queen)][at] = made.reach[index(Role::bishop)][at] | made.reach[index(Role::rook)][at];
    for (const Direction leap : knight_leaps) made.reach[index(Role::knight)][at] |= stepped(from, leap);
    for (const Direction step : king_steps) {
        made.reach[index(Role::king)][at] |= stepped(from, step);
        Bitboard passed = 0;
        for (int distance = 1; stepped(from, step, distance) != 0; ++distance) {
            const Bitboard next = stepped(from, step, distance);
            made.between[at][Square::first_of(next).index()] = passed;
            passed |= next;
        }
        const Bitboard ray = passed;
        for (const Square near : Each{ray})
            made.beyond[at][near.index()] = ray & ~(made.between[at][near.index()] | near.bit());
    }
    for (const Side side : {Side::white, Side::black}) {
        const int forward = side == Side::white ? 1 : -1;
        const bool double_step =
            from.rank() == home_rank(side) + 3 * forward || (side == Side::white && from.rank() == 2);
        made.pawn_attacks[index(side)][at] = stepped(from, {1, forward}) | stepped(from, {-1, forward});
        made.pawn_starts[index(side)][at] =
            stepped(from, {0, -forward}) | (double_step ? stepped(from, {0, -forward}, 2) : 0);
    }
}

constexpr AttackTables make_tables() {
    AttackTables made{};
    for (int square = 0; square < 64; ++square) add_square(made, Square::at(square));
    for (Bitboard inner = 0; inner < 64; ++inner) {
        const Bitboard on_rank = inner << 1;
        Bitboard on_file = 0;
        for (const Square man : Each{on_rank}) on_file |= Square{0, man.file()}.bit();
        for (int place = 0; place < 8; ++place) {
            made.across[place][across_index(on_rank)] = slid({place, 0}, {1, 0}, on_rank) * file_squares(0);
            made.along[place][along_index(on_file)] = slid({0, place}, {0, 1}, on_file);
        }
    }
    return made;
}

}  // namespace

constinit const AttackTables tables = make_tables();

}  // namespace movetext::games::chess

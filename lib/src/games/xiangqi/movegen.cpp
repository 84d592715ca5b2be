#include "games/xiangqi/movegen.hpp"
#include "games/xiangqi/rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace movetext::games::xiangqi {
namespace {

/// Where each man could go on an empty board.
class Reach {
public:
    Reach() {
        for (const Side side : {Side::white, Side::black}) {
            for (const Kind kind : all_kinds) {
                for (Point from = 0; from < point_count; ++from) fill(side, kind, from);
            }
        }
    }

    Points of(Side side, Kind kind, Point from) const {
        return table_[index(side)][static_cast<std::size_t>(kind)][from];
    }

private:
    void fill(Side side, Kind kind, Point from) {
        for (Point to = 0; to < point_count; ++to) {
            const Move move{kind, from, to};
            if (has_shape(side, move) && keeps_bounds(side, move)) {
                table_[index(side)][static_cast<std::size_t>(kind)][from] |= bit(to);
            }
        }
    }

    std::array<std::array<std::array<Points, point_count>, all_kinds.size()>, 2> table_{};
};

const Reach& reach() {
    static const Reach table;
    return table;
}

Points between(Point a, Point b) {
    static constexpr auto masks = [] {
        std::array<std::array<Points, 2>, point_count> table{};
        for (Point point = 0; point < point_count; ++point) table[point] = {~Points{0}, rank_points(rank_of(point))};
        return table;
    }();
    return (bit(std::max(a, b)) - bit(std::min(a, b) + 1)) & masks[a][std::abs(a - b) >= rank_count];
}

bool is_single(Points set) {
    return set != 0 && without_lowest(set) == 0;
}

Points attackers_of_general(const State& state, Side side, Point general, Points enemy, Points occupied) {
    const Reach& table = reach();
    Points found = 0;
    const Points liners = state.men(Kind::chariot) | state.men(Kind::cannon) | state.men(Kind::general);
    for (Points left = enemy & liners & table.of(side, Kind::chariot, general); left != 0;
         left = without_lowest(left)) {
        const Point from = lowest(left);
        const Points screens = between(from, general) & occupied;
        const int screens_found = int{screens != 0} + int{without_lowest(screens) != 0};  // 2 stands for more too
        if (screens_found == int{has(state.men(Kind::cannon), from)}) found |= bit(from);
    }
    const Points horses = enemy & state.men(Kind::horse) & table.of(side, Kind::horse, general);
    for (Points left = horses; left != 0; left = without_lowest(left)) {
        if ((crossed({Kind::horse, lowest(left), general}) & occupied) == 0) found |= bit(lowest(left));
    }
    // A soldier attacks from in front or from the side.
    const Points near =
        bit(general + (side == Side::white ? 1 : -1)) | bit(general - rank_count) | bit(general + rank_count);
    return found | (enemy & state.men(Kind::soldier) & near);
}

/// Calls `visit` with each legal move until it returns true.
template <class Visit>
bool any_legal_move(const State& state, Visit visit) {
    for (const Kind kind : all_kinds) {
        for (Points men = state.men(state.turn, kind); men != 0; men = without_lowest(men)) {
            const Point from = lowest(men);
            for (Points left = reach().of(state.turn, kind, from); left != 0; left = without_lowest(left)) {
                const Move move{kind, from, lowest(left)};
                if (is_legal(state, move) && visit(move)) return true;
            }
        }
    }
    return false;
}

}  // namespace

bool has_shape(Side side, Move move) {
    const int across = std::abs(file_of(move.to) - file_of(move.from));
    const int forward = own_rank(side, move.to) - own_rank(side, move.from);
    const int along = std::abs(forward);
    switch (move.kind) {
        case Kind::general: return across + along == 1;
        case Kind::advisor: return across == 1 && along == 1;
        case Kind::elephant: return across == 2 && along == 2;
        case Kind::horse: return across * along == 2;
        case Kind::soldier: return across + along == 1 && forward >= 0;
        case Kind::chariot:
        case Kind::cannon: break;
    }
    return (across == 0) != (along == 0);
}

bool keeps_bounds(Side side, Move move) {
    switch (move.kind) {
        case Kind::general:
        case Kind::advisor: return in_palace(side, move.to);
        case Kind::elephant: return !across_river(side, move.to);
        case Kind::soldier: return across_river(side, move.from) || file_of(move.from) == file_of(move.to);
        default: return true;
    }
}

Points crossed(Move move) {
    if (move.kind == Kind::elephant) return bit((move.from + move.to) / 2);
    if (move.kind != Kind::horse) return moves_straight(move.kind) ? between(move.from, move.to) : 0;
    const int files = file_of(move.to) - file_of(move.from);
    const int ranks = rank_of(move.to) - rank_of(move.from);
    return bit(move.from + point_at(files / 2, ranks / 2));
}

Points checkers(const State& state, Side side) {
    if (state.men(side, Kind::general) == 0) return 0;
    return attackers_of_general(state, side, state.general(side), state.men(~side), state.occupied());
}

Points checkers_after(const State& state, Move move) {
    if (state.men(state.turn, Kind::general) == 0) return 0;
    const Point general = move.kind == Kind::general ? move.to : state.general(state.turn);
    return attackers_of_general(state, state.turn, general, state.men(~state.turn) & ~bit(move.to),
                                (state.occupied() ^ bit(move.from)) | bit(move.to));
}

Points attackers_of(const State& state, Point point) {
    Points found = 0;
    for (const Side side : {Side::white, Side::black}) {
        for (Points left = state.men(side); left != 0; left = without_lowest(left)) {
            const Move move{state.kind_at(lowest(left)), lowest(left), point};
            if (!has(reach().of(side, move.kind, move.from), point)) continue;
            if (count(crossed(move) & state.occupied()) == (move.kind == Kind::cannon ? 1 : 0)) found |= bit(move.from);
        }
    }
    return found;
}

bool is_legal(const State& state, Move move, Rigour rigour) {
    if (!has(reach().of(state.turn, move.kind, move.from) & ~(state.men(state.turn) | state.men(Kind::general)),
             move.to))
        return false;
    const Points in_the_way = crossed(move) & state.occupied();
    const bool needs_screen = move.kind == Kind::cannon && has(state.occupied(), move.to);
    return (needs_screen ? is_single(in_the_way) : in_the_way == 0) &&
           (rigour == Rigour::lenient || checkers_after(state, move) == 0);
}

void Xiangqi::legal_moves(const State& state, std::vector<Move>& moves) const {
    any_legal_move(state, [&](Move move) {
        moves.push_back(move);
        return false;
    });
}

bool has_legal_move(const State& state) {
    return any_legal_move(state, [](Move) { return true; });
}

}  // namespace movetext::games::xiangqi

#include "games/xiangqi/san_parse.hpp"

#include <cstdlib>

namespace movetext::games::xiangqi {
namespace {

bool stands_in_place(const Written& written, Points men, Side side, Point man) {
    const Points column = men & file_points(file_of(man));
    const int from_front = ordinal_among(column, side, man);
    switch (written.place) {
        case Place::front: return from_front == 1;
        case Place::middle: return 2 * from_front == count(column) + 1;
        case Place::rear: return from_front == count(column);
        default: return ordinal_among(men, side, man) == written.ordinal;
    }
}

/// How many ranks a man that moves aslant covers when it crosses so many files; 0 if it cannot.
int ranks_covered(Kind kind, int files) {
    if (kind == Kind::horse) return files == 1 || files == 2 ? 3 - files : 0;
    return files == (kind == Kind::elephant ? 2 : 1) ? files : 0;
}

}  // namespace

Points doubled(Points men) {
    Points found = 0;
    for (int file = 0; file < file_count; ++file) {
        const Points column = men & file_points(file);
        if (without_lowest(column) != 0) found |= column;
    }
    return found;
}

int ordinal_among(Points men, Side side, Point man) {
    // Red's right and front are the high bits; Black's are the low ones.
    return 1 + count(side == Side::white ? men >> (man + 1) : men & (bit(man) - 1));
}

Points origins(const State& state, const Written& written) {
    const Side side = state.turn;
    Points men = written.kind ? state.men(side, *written.kind) : state.men(side);
    if (written.from_file != Written::unsaid) men &= file_points(written.from_file);
    if (written.from_rank != Written::unsaid) men &= rank_points(written.from_rank);
    if (written.own_file != Written::unsaid) men &= file_points(numbered_file(side, written.own_file));
    if (written.bare_soldier && own_rank(side, written.to) > 0) {
        const Points behind = men & bit(written.to + (side == Side::white ? -1 : 1));
        if (behind != 0) return behind;
    }
    if (written.place == Place::unsaid) return men;

    men = doubled(men);
    Points placed = 0;
    for (Points left = men; left != 0; left = without_lowest(left)) {
        if (stands_in_place(written, men, side, lowest(left))) placed |= bit(lowest(left));
    }
    return placed;
}

std::optional<Move> aimed(const State& state, const Written& written, Point from) {
    const Kind kind = written.kind ? *written.kind : state.kind_at(from);
    if (written.heading == Heading::to_point) return Move{kind, from, written.to};

    int file = numbered_file(state.turn, written.argument);
    int ranks = 0;
    if (written.heading != Heading::sideways) {
        ranks = moves_straight(kind) ? written.argument : ranks_covered(kind, std::abs(file - file_of(from)));
        if (ranks == 0) return std::nullopt;
        if (moves_straight(kind)) file = file_of(from);
    }
    const bool up = (written.heading == Heading::forward) == (state.turn == Side::white);
    const int rank = rank_of(from) + (up ? ranks : -ranks);
    if (!on_board(file, rank)) return std::nullopt;
    return Move{kind, from, point_at(file, rank)};
}

}  // namespace movetext::games::xiangqi

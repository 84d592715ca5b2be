#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "games/fen_fields.hpp"
#include "games/letters.hpp"
#include "games/xiangqi/movegen.hpp"
#include "games/xiangqi/rules.hpp"
#include "games/xiangqi/san_resolve.hpp"
#include "text/strings.hpp"

namespace movetext::games::xiangqi {
namespace {

/// Why a FEN is refused; empty if it is not.
using Fault = std::string;

Fault read_rank(std::string_view row, int rank, State& state) {
    int file = 0;
    for (const char mark : row) {
        if (text::is_digit(mark)) {
            file += mark - '0';
            continue;
        }
        const auto kind = lettered_kind(text::to_upper(mark));
        if (!kind) return fmt::format("rank {} holds a letter that stands for no man", rank);
        if (file < file_count) {
            state.men(*kind) |= bit(point_at(file, rank));
            state.sides[index(side_of_letter(mark))] |= bit(point_at(file, rank));
        }
        ++file;
    }
    return file == file_count ? "" : fmt::format("rank {} has {} points, not 9", rank, file);
}

/// The side to move, then the two counters if they are there; the dashes between mean nothing in this game.
Fault read_turn(std::span<const std::string_view> fields, State& state) {
    const char side = fields.empty() ? 'w' : fields[0].size() == 1 ? text::to_lower(fields[0][0]) : '?';
    if (side != 'w' && side != 'r' && side != 'b') return "the side to move must be w, r or b";
    state.turn = side == 'b' ? Side::black : Side::white;
    std::vector<int> counters;
    for (std::size_t i = 1; i < fields.size(); ++i) {
        if (fields[i] == "-") continue;
        const auto counter = text::parse_count(fields[i]);
        if (!counter || counters.size() == 2) return "only dashes and two counters may follow the side to move";
        counters.push_back(*counter);
    }
    counters.resize(2);
    state.quiet_plies = counters[0];
    state.half_move = half_move_at(counters[1], state.turn);
    return {};
}

bool can_stand(Side side, Kind kind, Point point) {
    const int file = file_of(point);
    const int rank = own_rank(side, point);
    switch (kind) {
        case Kind::general: return in_palace(side, point);
        case Kind::advisor: return in_palace(side, point) && (file + rank) % 2 == 1;
        case Kind::elephant: return !across_river(side, point) && file % 2 == 0 && (file + rank) % 4 == 2;
        case Kind::soldier: return across_river(side, point) || (rank >= 3 && file % 2 == 0);
        default: return true;
    }
}

Fault check_men(const State& state, Side side) {
    if (state.men(side, Kind::general) == 0) return fmt::format("{} has no general", side_name(side));
    for (const Kind kind : all_kinds) {
        const Points men = state.men(side, kind);
        if (count(men) > facts(kind).most)
            return fmt::format("{} has {} {}s", side_name(side), count(men), facts(kind).name);
        for (Points left = men; left != 0; left = without_lowest(left)) {
            if (can_stand(side, kind, lowest(left))) continue;
            return fmt::format("{}'s {} can never stand on {}", side_name(side), facts(kind).name,
                               point_name(lowest(left)));
        }
    }
    return {};
}

Fault read_fen(std::string_view fen, State& state) {
    const auto fields = text::words(fen);
    if (fields.empty()) return "it is empty";
    const auto rows = text::split(fields[0], '/');
    if (rows.size() != rank_count) return fmt::format("it has {} ranks, not 10", rows.size());
    for (int rank = rank_count - 1; rank >= 0; --rank) {
        if (Fault fault = read_rank(rows[rank_count - 1 - rank], rank, state); !fault.empty()) return fault;
    }
    if (Fault fault = read_turn(std::span{fields}.subspan(1), state); !fault.empty()) return fault;
    for (const Side side : {Side::white, Side::black}) {
        if (Fault fault = check_men(state, side); !fault.empty()) return fault;
    }
    const Points attackers = checkers(state, ~state.turn);
    if (has(attackers, state.general(state.turn))) return "the generals face each other";
    if (attackers == 0) return {};
    return fmt::format("{} is in check, but it is {}'s turn", side_name(~state.turn), side_name(state.turn));
}

}  // namespace

tl::expected<SetUp<State>, std::string> Xiangqi::set_up(std::string_view fen) const {
    State state;
    if (Fault fault = read_fen(fen, state); !fault.empty()) return tl::unexpected{std::move(fault)};
    return SetUp<State>{.state = state};
}

std::string Xiangqi::fen(const State& state) const {
    std::string cells(point_count, Diagram::empty);
    for (const Cell cell : cells_of(state, Side::white) | cells_of(state, Side::black))
        cells[cell] = man_at(state, cell);
    const std::string rows = write_board_field(cells, file_count);
    return fmt::format("{} {} - - {} {}", rows, state.turn == Side::white ? 'w' : 'b', state.quiet_plies,
                       state.half_move / 2 + 1);
}

}  // namespace movetext::games::xiangqi

#include <fmt/format.h>

#include "games/notation/fen_fields.hpp"
#include "games/notation/letters.hpp"
#include "games/notation/refusals.hpp"
#include "games/xiangqi/movegen.hpp"
#include "games/xiangqi/rules.hpp"
#include "games/xiangqi/san_parse.hpp"

namespace movetext::games::xiangqi {
namespace {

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

void check_men(const State& state, Side side, Rigour rigour) {
    for (const Kind kind : all_kinds) {
        const Points men = state.men(side, kind);
        const bool missing = kind == Kind::general && men == 0 && rigour == Rigour::strict;
        if (missing || count(men) > facts(kind).most)
            throw BadFen{refusal::wrong_count(side_name(side), count(men), facts(kind).name)};
        for (Points left = men; left != 0; left = without_lowest(left)) {
            if (can_stand(side, kind, lowest(left))) continue;
            throw BadFen{fmt::format("{}'s {} can never stand on {}", side_name(side), facts(kind).name,
                                     point_name(lowest(left)))};
        }
    }
}

void check_possible(const State& state, Rigour rigour) {
    for (const Side side : {Side::white, Side::black}) check_men(state, side, rigour);
    const Points attackers = checkers(state, ~state.turn);
    if (attackers == 0 || rigour == Rigour::lenient) return;
    if ((attackers & state.men(Kind::general)) != 0) throw BadFen{"the generals face each other"};
    throw BadFen{refusal::check_out_of_turn(side_name(~state.turn), side_name(state.turn))};
}

}  // namespace

SetUp<State> Xiangqi::set_up(std::string_view fen, Rigour rigour) const {
    const auto fields = parse_fen_fields(fen, {.files = file_count,
                                               .ranks = rank_count,
                                               .first_rank = 0,
                                               .letters = "KAEBHNRCP",
                                               .white_turn = "wr",
                                               .loose = true});
    if (!fields.castling.empty() || !fields.en_passant.empty()) {
        throw BadFen{"only dashes and two counters may follow the side to move"};
    }
    State state{.half_move = fields.half_move, .quiet_plies = fields.quiet_plies, .turn = fields.turn()};
    for (Cell cell = 0; cell < point_count; ++cell) {
        const char letter = fields.cells[cell];
        if (const auto kind = lettered_kind(text::to_upper(letter))) {
            state.men(*kind) |= bit(point_of(cell));
            state.sides[index(side_of_letter(letter))] |= bit(point_of(cell));
        }
    }
    check_possible(state, rigour);
    return {state};
}

std::string Xiangqi::fen(const State& state) const {
    FenFields fields{.quiet_plies = state.quiet_plies, .half_move = state.half_move};
    for (const Side side : {Side::white, Side::black}) {
        for (const Kind kind : all_kinds) {
            for (Points left = state.men(side, kind); left != 0; left = without_lowest(left)) {
                fields.cells[cell_of(lowest(left))] = letter_for(side, facts(kind).fen_letter);
            }
        }
    }
    return write_fen_fields(fields, file_count, rank_count);
}

}  // namespace movetext::games::xiangqi

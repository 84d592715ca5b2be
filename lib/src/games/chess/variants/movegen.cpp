#include "games/chess/variants/movegen.hpp"

#include "games/chess/san_resolve.hpp"

namespace movetext::games::server {
namespace {

bool is_promotion_choice(const Laws& laws, Role role) {
    return role != Role::pawn && (role != Role::king || laws.features.promotes_to_king);
}

std::optional<Move> allowed_castling(const Laws& laws, const State& state, bool kingside) {
    const auto move = chess::castling_move(state, kingside);
    const bool allowed = move && chess::castling_obstacles(state, *move) == 0 && laws.allows_castling(state, *move);
    return allowed ? move : std::nullopt;
}

Bitboard reachable_squares(const State& state, Role role, Square from) {
    const Bitboard squares = chess::destinations(state, role, from);
    if (role != Role::pawn || from.rank() != 0) return squares;
    return squares | (((squares & (from.bit() << 8)) << 8) & ~state.board.occupied());
}

/// Calls `visit` with each legal move, a promotion only once and without its piece, until it returns true.
template <class Visitor>
bool any_allowed_move(const Laws& laws, const State& state, Visitor visit) {
    for (const Role role : chess::all_roles) {
        for (const Square from : Each{state.board.men(state.turn(), role)}) {
            for (const Square to : Each{reachable_squares(state, role, from)}) {
                const Move move = chess::move_between(state, role, from, to, Role::none);
                if (laws.allows(state, move) && visit(move)) return true;
            }
        }
        for (const Square to : Each{drop_squares(state, role)}) {
            if (const Move drop{to, to, role}; laws.allows(state, drop) && visit(drop)) return true;
        }
    }
    for (const bool kingside : {true, false}) {
        if (const auto castling = allowed_castling(laws, state, kingside); castling && visit(*castling)) return true;
    }
    return false;
}

}  // namespace

std::optional<chess::Written> parse_word(const Laws& laws, std::string_view word, int dialect) {
    const auto written = chess::parse_written(word, dialect);
    return written && (written->form != Algebraic::Form::drop || laws.features.drops) ? written : std::nullopt;
}

Reading<Move> resolve_written(const Laws& laws, const State& state, const chess::Written& parsed) {
    const chess::Written written = chess::in_context(state, parsed);
    std::optional<Move> move;
    switch (written.form) {
        case Algebraic::Form::ordinary:
            if (written.role == Role::none || !is_promotion_choice(laws, written.promotion)) break;
            return resolve_plain(laws, state, written);
        case Algebraic::Form::drop:
            if ((drop_squares(state, written.role) & written.to.bit()) == 0 || written.promotion != Role::none) break;
            if (const Move drop{written.to, written.to, written.role}; laws.allows(state, drop)) move = drop;
            break;
        case Algebraic::Form::pass:
            if (laws.checkers(state, state.turn()) == 0 && can_move(laws, state)) move = Move{.kind = Move::Kind::pass};
            break;
        case Algebraic::Form::short_castling: move = allowed_castling(laws, state, true); break;
        case Algebraic::Form::long_castling: move = allowed_castling(laws, state, false); break;
    }
    return move ? Reading<Move>{.claimed = written.claimed, .move = *move} : Reading<Move>{.refusal = Refusal::illegal};
}

Bitboard drop_squares(const State& state, Role role) {
    if (state.in_hand(state.turn(), role) == 0) return 0;
    return ~(state.board.occupied() | (role == Role::pawn ? chess::end_ranks : 0));
}

void add_legal_moves(const Laws& laws, const State& state, std::vector<Move>& moves) {
    any_allowed_move(laws, state, [&](Move move) {
        if (move.role != Role::pawn || (move.to.bit() & chess::end_ranks) == 0) {
            moves.push_back(move);
            return false;
        }
        for (const Role role : {Role::queen, Role::rook, Role::bishop, Role::knight, Role::king}) {
            move.promotion = role;
            if (is_promotion_choice(laws, role)) moves.push_back(move);
        }
        return false;
    });
}

bool can_move(const Laws& laws, const State& state) {
    return any_allowed_move(laws, state, [](Move) { return true; });
}

bool allows_en_passant(const Laws& laws, const State& state) {
    if (state.passed_files == 0) return false;
    const Square passed = Square::first_of(state.en_passant());
    return allowed_origins(laws, state, Role::pawn, passed, ~chess::file_squares(passed.file())) != 0;
}

}  // namespace movetext::games::server

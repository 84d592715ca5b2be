#include <cstdlib>

#include "games/fairy/castling.hpp"
#include "games/fairy/movegen.hpp"
#include "games/fairy/san_parse.hpp"

namespace movetext::games::fairy {
namespace {

constexpr int ranks_from_zero = 1;

/// Leniency overlooks what is wrong only with the position that follows a move.
bool passes(Veto veto, Rigour rigour) {
    return veto == Veto::none || (rigour == Rigour::lenient && veto >= Veto::king_exposed);
}

Reading<Move> legal_if(bool legal, const Written& written, const Move& move) {
    return legal ? Reading<Move>{.claimed = written.claimed, .move = move} : Reading<Move>{.refusal = Refusal::illegal};
}

Reading<Move> resolve_ordinary(const Rulebook& book, const State& state, const Written& written, Rigour rigour) {
    Reading<Move> reading{.refusal = Refusal::illegal, .claimed = written.claimed};
    for (const Square from : named_men(book, state, written)) {
        if (!book.piece(state.board[from]).reach[from].has(written.to)) continue;
        Attempt attempt = attempt_move(book, state, from, written.to);
        if (!attempt.possible() || !passes(complete_move(book, state, written, attempt.move), rigour)) continue;
        if (reading.refusal == Refusal::none) return {.refusal = Refusal::ambiguous};
        reading.refusal = Refusal::none;
        reading.move = attempt.move;
    }
    return reading;
}

}  // namespace

std::vector<Dialect> rank_dialects() {
    return {{.code = "en", .description = "ranks numbered from 1"},
            {.code = "xboard", .description = "ranks numbered from 0", .foreign = true}};
}

std::optional<Written> parse_move(const Rulebook& book, std::string_view word, int dialect) {
    const std::optional<Algebraic> parsed = parse_algebraic(word);
    if (!parsed) return std::nullopt;
    Written written{*parsed, nowhere, book.board()};
    if (written.to_file == Algebraic::unsaid) return written;
    if (written.piece != 0 && !book.has(written.piece)) return std::nullopt;
    if (written.piece != 0) written.piece = book.man_lettered(written.piece);
    written.plus_promotes = !book.promoted_types.empty() && written.piece == 0 && written.promotion == 0 &&
                            written.full_origin() && word.ends_with('+') &&
                            word.find_first_of("-x:") == std::string_view::npos;
    if (written.plus_promotes) written.claimed = 0;

    const int first_rank = dialect == ranks_from_zero ? 0 : 1;
    const auto on_board = [&](int rank) { return rank >= first_rank && rank < first_rank + book.ranks; };
    if (written.to_file >= book.files || written.from_file >= book.files || !on_board(written.to_rank)) {
        return std::nullopt;
    }
    written.to = square_at(written.to_file, written.to_rank - first_rank);
    if (written.from_file != Algebraic::unsaid) written.origins = written.origins & SquareSet::file(written.from_file);
    if (written.from_rank != Algebraic::unsaid) {
        if (!on_board(written.from_rank)) return std::nullopt;
        written.origins = written.origins & SquareSet::rank(written.from_rank - first_rank);
    }
    return written;
}

Man named_man(const Rulebook& book, const State& state, const Written& written) {
    return man_of(state.turn, written.piece != 0 ? written.piece : book.pawn_letter());
}

SquareSet named_men(const Rulebook& book, const State& state, const Written& written) {
    SquareSet men = written.origins & state.men_of(state.turn);
    if (written.piece == 0 && written.full_origin()) return men;
    const Man man = named_man(book, state, written);
    // A chess pawn's capture always names its file.
    if (written.piece == 0 && written.from_file == Algebraic::unsaid && book.piece(man).type == type::pawn) {
        men = men & SquareSet::file(written.to_file);
    }
    SquareSet named;
    for (const Square square : men) {
        if (state.board[square] == man) named.add(square);
    }
    return named;
}

std::optional<Wing> named_wing(const Rulebook& book, const State& state, const Written& written) {
    if (written.form == Algebraic::Form::short_castling) return Wing::king;
    if (written.form == Algebraic::Form::long_castling) return Wing::queen;
    if (!book.castling || !written.full_origin() || written.promotion != 0) return std::nullopt;
    const Move move{.from = castler(book, state, state.turn), .to = written.to};
    if (!named_men(book, state, written).has(move.from)) return std::nullopt;
    const bool strides = std::abs(move.to - move.from) > 1 && move.to == castling_targets(book, move).king &&
                         rank_of(move.from) == book.own_rank(state.turn, book.castling_rank);
    if (strides || move.to == state.castling_rook(state.turn, move.wing())) return move.wing();
    return std::nullopt;
}

bool names_suicide(const Rulebook& book, const State& state, const Written& written) {
    if (!book.immobilized_suicide || written.to == nowhere || written.promotion != 0) return false;
    const Man man = state.board[written.to];
    if (written.piece != 0 && written.piece != text::to_upper(man)) return false;
    if (written.form == Algebraic::Form::drop) return !book.piece_drops || man != no_man;
    return written.full_origin() && written.origins.has(written.to);
}

Veto complete_move(const Rulebook& book, const State& state, const Written& written, Move& move) {
    if (written.promotion != 0) move.placed = man_of(state.turn, written.promotion);
    if (written.plus_promotes) {
        move.placed = book.piece(state.board[move.from]).promotes_to;
        if (promotion_veto(book, state, move) != Veto::none) move.placed = no_man;
    }
    Veto veto = promotion_veto(book, state, move);
    if (veto == Veto::must_promote) {
        int choices = 0;
        Move promoting = move;
        for (const Man choice : promotion_choices(book, state.board[move.from])) {
            promoting.placed = choice;
            if (promotion_veto(book, state, promoting) != Veto::none) continue;
            ++choices;
            move = promoting;
        }
        if (choices == 1) veto = Veto::none;
    }
    return veto != Veto::none ? veto : position_veto(book, state, move);
}

Reading<Move> resolve_move(const Rulebook& book, const State& state, const Written& written, Rigour rigour) {
    const auto safe = [&](const Move& move) { return passes(position_veto(book, state, move), rigour); };
    if (written.form == Algebraic::Form::pass)
        return legal_if(!state.in_check || rigour == Rigour::lenient, written, {.kind = Move::Kind::pass});
    if (names_suicide(book, state, written)) {
        const Move move = suicide_move(written.to);
        return legal_if(suicide_veto(book, state, written.to) == Veto::none && safe(move), written, move);
    }
    if (written.form == Algebraic::Form::drop) {
        const Move move = drop_move(named_man(book, state, written), written.to);
        const bool possible = written.promotion == 0 && drop_veto(book, state, move.placed, move.to) == Veto::none;
        return legal_if(possible && safe(move), written, move);
    }
    if (written.form == Algebraic::Form::ordinary) {
        const Reading<Move> reading = resolve_ordinary(book, state, written, rigour);
        if (reading.refusal != Refusal::illegal) return reading;
    }
    const std::optional<Wing> wing = named_wing(book, state, written);
    if (!wing) return {.refusal = Refusal::illegal};
    const Castling castling = try_castling(book, state, *wing, rigour);
    return legal_if(castling.bar == Castling::Bar::none && safe(castling.move), written, castling.move);
}

}  // namespace movetext::games::fairy

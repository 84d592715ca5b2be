#include "games/chess/san_resolve.hpp"

#include <cstdlib>

namespace movetext::games::chess {

using Form = Algebraic::Form;

Written in_context(const State& state, Written written) {
    if (written.form != Form::ordinary || several(written.origins)) return written;
    const Side us = state.turn();
    const Square from = Square::first_of(written.origins);
    if ((state.board.men(us) & from.bit()) == 0) return written;
    if (written.role == Role::none) written.role = state.board.role_at(from);

    const Square to = written.to;
    if (written.role != Role::king || state.board.role_at(from) != Role::king || written.promotion != Role::none ||
        from.rank() != home_rank(us) || to.rank() != from.rank()) {
        return written;
    }
    const bool kingside = to.file() > from.file();
    const bool onto_rook = (state.castling & to.bit()) != 0;
    const bool long_step = std::abs(to.file() - from.file()) > 1 && to.file() == (kingside ? 6 : 2);
    if (onto_rook || long_step) written.form = kingside ? Form::short_castling : Form::long_castling;
    return written;
}

Reading<Move> resolve_word(const State& state, std::string_view word, int dialect) {
    if (Written plain; dialect == 0 && parse_plain_san(word, plain)) return resolve_ordinary(state, plain);
    const auto parsed = word == "O-O" ? Written{.form = Form::short_castling} : parse_written(word, dialect);
    if (!parsed || parsed->form == Form::drop) return {.refusal = Refusal::unreadable};

    const Written written = in_context(state, *parsed);
    if (written.form == Form::ordinary) {
        if (written.role == Role::none || written.promotion == Role::pawn || written.promotion == Role::king) {
            return {.refusal = Refusal::illegal};
        }
        return resolve_ordinary(state, written);
    }
    if (written.form == Form::pass) {
        if (state.in_check() || !has_legal_move(state)) return {.refusal = Refusal::illegal};
        return {.claimed = written.claimed, .move = {.kind = Move::Kind::pass}};
    }
    const auto castling = legal_castling(state, written.form == Form::short_castling);
    if (!castling) return {.refusal = Refusal::illegal};
    return {.claimed = written.claimed, .move = *castling};
}

}  // namespace movetext::games::chess

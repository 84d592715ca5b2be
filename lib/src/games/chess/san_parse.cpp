#include "games/chess/san_parse.hpp"
#include <cstdlib>

#include "games/chess/descriptive.hpp"
#include "games/chess/rules.hpp"

namespace movetext::games::chess {
namespace {

constexpr SanTables make_san_tables() {
    SanTables made{};
    made.file.fill(SanTables::no);
    made.rank.fill(SanTables::no);
    made.role.fill(SanTables::no);
    for (std::uint8_t i = 0; i < 8; ++i) {
        made.file['a' + i] = made.rank['1' + i] = i;
        made.role['a' + i] = index(Role::pawn);
        made.origins['a' + i] = file_squares(i);
        made.origins['1' + i] = rank_squares(i);
    }
    for (const Role role : all_roles) {
        if (role != Role::pawn) made.role[letter_of(role)] = static_cast<std::uint8_t>(role);
    }
    made.claim['+'] = sign::check;
    made.claim['#'] = sign::check | sign::mate;
    return made;
}

bool fits_board(int file, int rank) {
    return file < 8 && rank != 0 && rank <= 8;
}

/// The state as if the mover's king and rooks had never moved, wherever they stand as they did at the start.
State with_castling_rights(State state) {
    const Side us = state.turn();
    const Bitboard home = rank_squares(home_rank(us));
    const Bitboard kings = state.board.men(us, Role::king);
    if (!state.shuffled && kings == (home & file_squares(4))) {
        state.castling |= state.board.men(us, Role::rook) & home & (file_squares(0) | file_squares(7));
    } else if (state.shuffled && std::has_single_bit(kings) && (kings & home) != 0) {
        state.castling |= state.board.men(us, Role::rook) & home;
    }
    return state;
}

}  // namespace

constinit const SanTables san_tables = make_san_tables();

std::optional<Written> parse_written(std::string_view word, int dialect) {
    const auto move = parse_algebraic(word, dialect);
    if (!move || !fits_board(move->to_file, move->to_rank) || !fits_board(move->from_file, move->from_rank)) {
        return std::nullopt;
    }
    Written written{.form = move->form, .claimed = move->claimed};
    if (move->to_file == Algebraic::unsaid) return written;

    written.to = {move->to_file, move->to_rank - 1};
    if (move->piece != 0 && (written.role = role_of(move->piece)) == Role::none) return std::nullopt;
    if (move->promotion != 0 && (written.promotion = role_of(move->promotion)) == Role::none) return std::nullopt;
    if (move->piece == 0 && move->full_origin()) written.role = Role::none;

    if (move->from_rank != Algebraic::unsaid) written.origins &= rank_squares(move->from_rank - 1);
    if (move->from_file != Algebraic::unsaid) {
        written.origins &= file_squares(move->from_file);
    } else if (written.role == Role::pawn && (move->claimed & sign::capture) == 0) {
        written.origins &= file_squares(move->to_file);
    }
    return written;
}

Written in_context(const State& state, Written written) {
    if (written.form != Algebraic::Form::ordinary || several(written.origins)) return written;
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
    if (onto_rook || long_step)
        written.form = kingside ? Algebraic::Form::short_castling : Algebraic::Form::long_castling;
    return written;
}

std::optional<Written> Rules::parse(std::string_view word, int dialect) const {
    if (Written plain; dialect == 0 && !word.empty() && parse_plain_san(word, plain)) return plain;
    const auto written =
        word == "O-O" ? Written{.form = Algebraic::Form::short_castling} : parse_written(word, dialect);
    return written && (written->form != Algebraic::Form::drop || features_.drops) ? written : std::nullopt;
}

Reading<Move> Rules::read(const State& state, std::string_view word, int dialect, Rigour rigour) const {
    const auto written = parse(word, dialect);
    if (!written) return {.refusal = Refusal::unreadable};
    if (is_over(state)) return {.refusal = Refusal::illegal};
    return resolve(state, in_context(state, *written), rigour);
}

Reading<Move> Rules::resolve(const State& state, const Written& written, Rigour rigour) const {
    const bool lenient = rigour == Rigour::lenient;
    std::optional<Move> move;
    switch (written.form) {
        case Algebraic::Form::ordinary: {
            const bool must_promote = written.role == Role::pawn && (written.to.bit() & end_ranks) != 0;
            if (written.role == Role::none || must_promote != (written.promotion != Role::none) ||
                !may_promote_to(written.promotion))
                break;
            const Bitboard origins = legal_origins(state, written.role, written.to, written.origins, rigour);
            if (several(origins)) return {.refusal = Refusal::ambiguous};
            if (origins != 0)
                move = move_between(state, written.role, Square::first_of(origins), written.to, written.promotion);
            break;
        }
        case Algebraic::Form::drop:
            if ((drop_squares(state, written.role) & written.to.bit()) == 0 || written.promotion != Role::none) break;
            if (const Move drop{written.to, written.to, written.role}; lenient || allows(state, drop)) move = drop;
            break;
        case Algebraic::Form::pass:
            if (lenient || (!in_check(state) && (state.irregular || has_legal_move(state))))
                move = Move{.kind = Move::Kind::pass};
            break;
        case Algebraic::Form::short_castling:
        case Algebraic::Form::long_castling: {
            const bool kingside = written.form == Algebraic::Form::short_castling;
            move = legal_castling(state, kingside, rigour);
            if (!move && lenient && features_.castling)
                move = legal_castling(with_castling_rights(state), kingside, rigour);
        }
    }
    return move ? Reading<Move>{.claimed = written.claimed, .move = *move} : Reading<Move>{.refusal = Refusal::illegal};
}

std::optional<Shorthand> Rules::shorthand(History history, std::string_view word, int dialect) {
    return dialect == descriptive_dialect() ? parse_descriptive(history, word)
                                            : parse_short_capture(word, dialect, *layout());
}

}  // namespace movetext::games::chess

#include "games/chess/rules.hpp"

#include "games/chess/fen.hpp"
#include "games/chess/san_write.hpp"
#include "games/chess/wording.hpp"
#include "games/key.hpp"

namespace movetext::games::chess {

Rules::Rules(bool shuffled) : start_{parse_fen(start_fen, shuffled)->state} {}

tl::expected<SetUp<State>, std::string> Rules::set_up(std::string_view fen) const {
    auto set = parse_fen(fen, start_.shuffled);
    if (!set) return set;
    if (std::string fault = impossibility(set->state); !fault.empty()) return tl::unexpected{std::move(fault)};
    return set;
}

std::string Rules::fen(const State& state) {
    return write_fen(state, can_take_en_passant(state));
}

bool Rules::is_move(std::string_view word, int dialect) {
    const auto written = parse_written(word, dialect);
    return written && written->form != Algebraic::Form::drop;
}

Signs Rules::play(State& state, Move move) {
    const Signs made = make_move(state, move);
    state.known_unchecked = !state.in_check();
    return made | (state.known_unchecked ? 0 : sign::check) | draw_sign(state, made);
}

Explanation Rules::explain(History history, std::string_view word, int dialect) {
    if (!is_move(word, dialect)) return {.cause = why_unreadable(word, dialect)};
    const State& state = history.back().state;
    const Written written = in_context(state, *parse_written(word, dialect));
    if (read(state, word, dialect).refusal != Refusal::ambiguous) return {.cause = why_illegal(history, written)};

    const Bitboard origins = legal_origins(state, written.role, written.to, written.origins);
    Explanation why{.cause = name_men(state.board, origins) + " can each go to " + written.to.name()};
    for (const Square from : Each{origins}) {
        const Move move = move_between(state, written.role, from, written.to, written.promotion);
        State after = state;
        make_move(after, move);
        write(state, move, after, Notation::standard, why.candidates.emplace_back());
    }
    return why;
}

void Rules::legal_moves(const State& state, std::vector<Move>& moves) {
    any_legal_move(state, [&](Move move) {
        moves.push_back(move);
        return false;
    });
}

void Rules::write(const State& before, Move move, const State& after, Notation notation, std::string& out) {
    if (is_coordinates(notation)) return write_move(before, move, 0, notation, out);
    const Bitboard twins = reach(move.role, move.to) & before.board.men(before.turn(), move.role) & ~move.from.bit();
    write_move(before, move, twins == 0 ? 0 : legal_origins(before, move.role, move.to, twins), notation, out);
    if (after.in_check()) out += has_legal_move(after) ? '+' : '#';
}

std::uint64_t Rules::key(const State& state) {
    const Board& board = state.board;
    const Bitboard passed = state.passed_files != 0 && can_take_en_passant(state) ? state.en_passant() : 0;
    // Three sets tell the six roles apart; the rights use ranks of their own, which leaves rank 2 for the turn.
    const Bitboard rights = state.castling | passed | (Bitboard{index(state.turn())} << 8);
    const std::uint64_t straight = fold_key(1, board.men(Role::rook) | board.men(Role::queen) | board.men(Role::king));
    const std::uint64_t slanting =
        fold_key(2, board.men(Role::bishop) | board.men(Role::queen) | board.men(Role::pawn));
    const std::uint64_t stepping = fold_key(3, board.men(Role::knight) | board.men(Role::king) | board.men(Role::pawn));
    const std::uint64_t white = fold_key(4, board.men(Side::white));
    return fold_key(straight + 3 * slanting + 5 * stepping + 7 * white, rights);
}

std::optional<Ending> Rules::ending(const State& state) {
    if (!has_legal_move(state)) {
        if (state.in_check()) return Ending{"checkmate", "checkmate", ~state.turn()};
        return Ending{"stalemate", "stalemate"};
    }
    if (insufficient_material(state.board)) return draw_by_material();
    return std::nullopt;
}

}  // namespace movetext::games::chess

#include "games/chess/rules.hpp"

#include "games/board/key.hpp"
#include "games/notation/fen_fields.hpp"
#include "games/notation/refusals.hpp"
#include "games/notation/wording.hpp"

namespace movetext::games::chess {

Rules::Rules(bool shuffled, Features features)
    : features_{features}, start_{parse_fen(features.start_fen, shuffled).state} {}

Signs Rules::play(State& state, Move move) const {
    const Signs made = make_move(state, move);
    state.known_unchecked = !state.in_check();
    return made | (state.known_unchecked ? 0 : sign::check) | draw_sign(state, made);
}

std::uint64_t Rules::key(const State& state) const {
    const Board& board = state.board;
    const Bitboard passed = can_take_en_passant(state) ? state.en_passant() : 0;
    // Three sets tell the six roles apart; the rights use ranks of their own, which leaves rank 2 for the turn.
    const Bitboard rights = state.castling | passed | (Bitboard{index(state.turn())} << 8);
    const std::uint64_t straight = fold_key(1, board.men(Role::rook) | board.men(Role::queen) | board.men(Role::king));
    const std::uint64_t slanting =
        fold_key(2, board.men(Role::bishop) | board.men(Role::queen) | board.men(Role::pawn));
    const std::uint64_t stepping = fold_key(3, board.men(Role::knight) | board.men(Role::king) | board.men(Role::pawn));
    const std::uint64_t white = fold_key(4, board.men(Side::white));
    std::uint64_t key = fold_key(straight + 3 * slanting + 5 * stepping + 7 * white, rights);
    if (!features_.drops && !features_.counts_checks) return key;
    for (const Side side : {Side::white, Side::black}) {
        std::uint64_t counts = state.checks_needed[index(side)];
        for (const std::uint8_t count : state.hands[index(side)]) counts = counts << 8 | count;
        key = fold_key(key, counts);
    }
    return fold_key(key, state.promoted);
}

std::optional<Ending> Rules::ending(const State& state) const {
    if (auto reached = goal(state)) return reached;
    // A teaching diagram that lacks a king has no end.
    if (state.irregular && !several(state.board.men(Role::king))) return std::nullopt;
    if (!has_legal_move(state))
        return in_check(state) ? Ending{"checkmate", "checkmate", ~state.turn()} : stalemate(state);
    if (insufficient_material(state)) return draw_by_material();
    return std::nullopt;
}

std::vector<std::string> Rules::notes(const State& state) const {
    if (!features_.counts_checks) return {};
    return {checks_note(state.checks_needed)};
}

Trace Rules::trace(const State& before, Move move) const {
    const MoveDetails facts = details(before, move);
    Trace trace;
    for (const Cell cell : {facts.from, facts.to}) {
        if (cell != no_cell) trace.path.push_back(cell);
    }
    if (facts.captured == 0) return trace;
    trace.captured.push_back(move.victim().cell());
    State after = before;
    play(after, move);
    const Bitboard bystanders = before.board.occupied() & ~(move.from.bit() | move.victim().bit());
    for (const Square blown_up : Each{bystanders & ~after.board.occupied()}) trace.captured.push_back(blown_up.cell());
    return trace;
}

std::string Rules::impossibility(const State& state) const {
    for (const std::string& fault : {unless_one_king(state, Side::white), unless_one_king(state, Side::black),
                                     unless_no_pawns(state.board.men(Role::pawn) & end_ranks)}) {
        if (!fault.empty()) return fault;
    }
    return unless_mover_is_safe(state);
}

std::string Rules::unless_one_king(const State& state, Side side) {
    const int kings = std::popcount(state.board.men(side, Role::king));
    return kings == 1 || (kings == 0 && state.irregular) ? "" : refusal::wrong_count(colour_name(side), kings, "king");
}

std::string Rules::unless_no_pawns(Bitboard misplaced_pawns) {
    return misplaced_pawns == 0 ? "" : refusal::misplaced_pawn(Square::first_of(misplaced_pawns).name());
}

std::string Rules::unless_mover_is_safe(const State& state) const {
    if (state.irregular || checkers(state, ~state.turn()) == 0) return "";
    return refusal::check_out_of_turn(colour_name(~state.turn()), colour_name(state.turn()));
}

}  // namespace movetext::games::chess

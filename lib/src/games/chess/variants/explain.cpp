#include "games/chess/variants/explain.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/chess/explain.hpp"
#include "games/chess/san_resolve.hpp"
#include "games/chess/wording.hpp"

namespace movetext::games::server {
namespace {

std::vector<Step<chess::State, Move>> as_chess(History history) {
    std::vector<Step<chess::State, Move>> steps;
    steps.reserve(history.size());
    for (const auto& step : history) steps.push_back({step.state, step.move, step.made, step.is_move});
    return steps;
}

Objection object_to(const Laws& laws, const State& state, Move move) {
    Objection why{laws.objection(state, move)};
    add_legal_moves(laws, state, why.instead);
    const auto captures = [&](Move legal) { return is_capture(state, legal); };
    if (!std::all_of(why.instead.begin(), why.instead.end(), captures)) why.instead.clear();
    return why;
}

Objection why_no_drop(const Laws& laws, const State& state, const chess::Written& written) {
    if (written.promotion != Role::none) return {"a dropped man cannot be promoted"};
    if (state.in_hand(state.turn(), written.role) == 0) {
        return {fmt::format("{} has no {} in hand", colour_name(state.turn()), chess::name_of(written.role))};
    }
    if ((state.board.occupied() & written.to.bit()) != 0) {
        return {fmt::format("a drop needs an empty square, and {} is there",
                            chess::name_men(state.board, written.to.bit()))};
    }
    if ((drop_squares(state, written.role) & written.to.bit()) == 0) {
        return {"a pawn cannot be dropped on the first or last rank"};
    }
    return object_to(laws, state, {written.to, written.to, written.role});
}

/// Empty unless the right went with a man that no move of chess would have removed.
std::string why_right_vanished(History history, bool kingside) {
    const Side us = history.back().state.turn();
    for (std::size_t step = history.size() - 1; step > 0 && history[step].is_move; --step) {
        chess::State before = history[step - 1].state;
        const int number = before.half_move / 2 + 1;
        before.half_move += before.turn() == us ? 0 : 1;
        const auto right = chess::castling_move(before, kingside);
        if (!right) continue;
        const Move move = history[step].move;
        if (move.to == right->from) return fmt::format("the king was captured on move {}", number);
        if (move.promotion == Role::king) return fmt::format("a second king was made on move {}", number);
        if (move.from == right->from || move.from == right->to || move.to == right->to) break;
        return fmt::format("the rook on {} was blown up on move {}", right->to.name(), number);
    }
    return "";
}

Objection why_not_castle(const Laws& laws, History history, bool kingside) {
    const State& state = history.back().state;
    if (!laws.features.castling) return {"there is no castling in this game"};
    const auto move = chess::castling_move(state, kingside);
    if (!move) {
        if (std::string cause = why_right_vanished(history, kingside); !cause.empty()) return {std::move(cause)};
    } else if (chess::castling_obstacles(state, *move) == 0 && laws.features.promotes_to_king) {
        // Such a king is no royal piece, so attacks on him are not the reason.
        return object_to(laws, state, *move);
    }
    return {chess::why_no_castling(as_chess(history), kingside)};
}

bool tries_en_passant_on_rank_2(History history, const chess::Written& written) {
    const auto& last = history.back();
    const bool left_first_rank = last.is_move && last.move.role == Role::pawn && last.move.from.rank() == 0;
    const Bitboard takers = chess::pawn_attacks(Side::white, written.to) & written.origins;
    return left_first_rank && written.role == Role::pawn &&
           chess::between(last.move.from, last.move.to) == written.to.bit() &&
           (takers & last.state.board.men(Side::black, Role::pawn)) != 0;
}

Objection why_not_ordinary(const Laws& laws, History history, const chess::Written& written) {
    const State& state = history.back().state;
    const auto move_from = [&](Square from) {
        return chess::move_between(state, written.role, from, written.to, written.promotion);
    };
    const Bitboard allowed = allowed_origins(laws, state, written.role, written.to, written.origins);
    if (resolve_written(laws, state, written).refusal == Refusal::ambiguous) {
        Objection why{chess::name_men(state.board, allowed) + " can each go to " + written.to.name()};
        for (const Square from : Each{allowed}) why.instead.push_back(move_from(from));
        return why;
    }
    if (allowed != 0) return {chess::why_bad_promotion(written)};

    if (tries_en_passant_on_rank_2(history, written))
        return {"a double step from the first rank cannot be taken en passant"};
    const Bitboard aimed = aimed_men(state, written.role, written.to) & written.origins;
    if (aimed == 0) return {chess::why_unreachable(as_chess(history), written)};
    for (const Square from : Each{aimed}) {
        if ((chess::between(from, written.to) & state.board.occupied()) == 0)
            return object_to(laws, state, move_from(from));
    }
    return {chess::why_hindered(state, written.role, Square::first_of(aimed), written.to)};
}

}  // namespace

Objection why_refused(const Laws& laws, History history, const chess::Written& parsed) {
    const State& state = history.back().state;
    const chess::Written written = chess::in_context(state, parsed);
    if (written.form == Algebraic::Form::drop) return why_no_drop(laws, state, written);
    if (written.form == Algebraic::Form::short_castling) return why_not_castle(laws, history, true);
    if (written.form == Algebraic::Form::long_castling) return why_not_castle(laws, history, false);
    if (written.form == Algebraic::Form::pass || written.role == Role::none) {
        return {chess::why_illegal(as_chess(history), written)};
    }
    return why_not_ordinary(laws, history, written);
}

}  // namespace movetext::games::server

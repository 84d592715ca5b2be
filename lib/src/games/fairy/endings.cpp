#include "games/fairy/endings.hpp"

#include <algorithm>

#include "games/fairy/legality.hpp"
#include "games/fairy/threats.hpp"
#include "games/rules.hpp"

namespace movetext::games::fairy {
namespace {

std::optional<Side> winner_by(Outcome outcome, Side side) {
    if (outcome == Outcome::draw) return std::nullopt;
    return outcome == Outcome::win ? side : ~side;
}

int count_men(const Rulebook& book, const State& state, Side side, Types types) {
    if (types == every_type && !book.has_hands()) return state.men_of(side).size();
    int count = 0;
    for (const Square square : state.men_of(side)) count += book.is_one_of(types, state.board[square]) ? 1 : 0;
    for (const Man man : book.men(side)) count += book.is_one_of(types, man) ? state.in_hand(man) : 0;
    return count;
}

bool is_extinct(const Rulebook& book, const State& state, Side side) {
    // With extinctionClaim, the side to move may answer if one capture could take the opponent below his count.
    const int margin = book.extinction_claim && side == state.turn ? 1 : 0;
    const auto lacks = [&](Types types) {
        return count_men(book, state, side, types) <= book.extinction_count &&
               count_men(book, state, ~side, types) >= book.extinction_opponent_count + margin;
    };
    if (book.extinction_types == every_type) return lacks(every_type);
    const std::span<const Man> men = book.men(side);
    return std::any_of(men.begin(), men.end(), [&](Man man) {
        return book.is_one_of(book.extinction_types, man) && lacks(only(book.piece(man).type));
    });
}

std::optional<Ending> by_extinction(const Rulebook& book, const State& state) {
    for (const Side side : {~state.turn, state.turn}) {
        if (is_extinct(book, state, side)) {
            return Ending{"extinction", "a side running out of men", winner_by(book.extinction, side)};
        }
    }
    return std::nullopt;
}

bool holds_flag(const Rulebook& book, const State& state, Side side) {
    const SquareSet region = book.flag_region[index(side)] & book.board();
    int arrived = 0;
    int safe = 0;
    for (const Square square : state.men_of(side) & region) {
        if (!book.is_one_of(book.flag_types[index(side)], state.board[square])) continue;
        ++arrived;
        safe += !book.flag_safe || attackers_of(book, state, square, ~side).empty() ? 1 : 0;
    }
    const bool blocked = book.flag_blocked_win && !book.flag_safe && (region - state.occupied()).empty();
    return arrived > 0 && (safe >= book.flag_count || blocked);
}

std::optional<Ending> by_flag(const Rulebook& book, const State& state) {
    const Side us = state.turn;
    const auto won_by = [](Side side) { return Ending{"goal", "an arrival in the goal", side}; };
    const bool they_arrived = holds_flag(book, state, ~us);
    // A piece that is safe only since the opponent moved wins only where flagMove waits for that move.
    if ((book.flag_move || !book.flag_safe) && holds_flag(book, state, us)) {
        const bool level = they_arrived && (us == Side::white || !book.flag_move);
        return level ? Ending{"goal", "the arrival of both sides in their goals"} : won_by(us);
    }
    if (!they_arrived) return std::nullopt;
    if (!book.flag_move) return won_by(~us);
    // The other side has one more move. In a race of kings it is played only if it could draw.
    if (book.flag_types[index(us)] != only(type::king)) return std::nullopt;
    std::vector<Move> answers;
    if (us == Side::black && !state.in_check)
        add_board_moves(book, state, SquareSet::of(state.king(us)), book.flag_region[index(us)], answers);
    return answers.empty() ? std::optional{won_by(~us)} : std::nullopt;
}

Ending by_lack_of_moves(const Rulebook& book, const State& state) {
    const Side us = state.turn;
    const bool royal_attacked =
        pseudo_royal_attacker(book, state, pseudo_royals(book, state, us), pseudo_royals(book, state, ~us)) != nowhere;
    if (state.in_check && state.pawn_dropped && book.pawn_drop_mate_loses)
        return {"checkmate", "a forbidden mate by a dropped pawn", us};
    if (state.in_check || royal_attacked) return {"checkmate", "checkmate", winner_by(book.checkmate, us)};
    if (!book.stalemate_counts_men) return {"stalemate", "stalemate", winner_by(book.stalemate, us)};
    const int surplus = state.men_of(us).size() - state.men_of(~us).size();
    return {"stalemate", "stalemate", winner_by(surplus == 0 ? Outcome::draw : book.stalemate, surplus < 0 ? us : ~us)};
}

bool only_kings_remain(const Rulebook& book, const State& state) {
    return state.king(Side::white) != nowhere && state.king(Side::black) != nowhere &&
           count_men(book, state, Side::white, every_type) == 1 && count_men(book, state, Side::black, every_type) == 1;
}

}  // namespace

std::optional<Ending> goal_reached(const Rulebook& book, const State& start, const State& state) {
    if (!book.has_goals()) return std::nullopt;
    for (const Side side : {Side::white, Side::black}) {
        if (book.blast_on_capture && state.king(side) == nowhere && start.king(side) != nowhere) {
            return Ending{"explosion", "the explosion of a king", ~side};
        }
        if (book.check_counting && state.checks_needed[index(side)] == 0) {
            return Ending{"checks", "the last check needed", side};
        }
    }
    // A pseudo-royal piece is mated, not taken, unless a blast can reach it.
    if (book.extinction != Outcome::none && (!book.pseudo_royal || book.blast_on_capture)) {
        if (auto ending = by_extinction(book, state)) return ending;
    }
    return by_flag(book, state);
}

std::optional<Ending> find_ending(const Rulebook& book, const State& start, const State& state) {
    if (auto ending = goal_reached(book, start, state)) return ending;
    std::vector<Move> moves;
    // Nearly every position shows a move by the first man or two.
    for (SquareSet men = state.men_of(state.turn); !men.empty() && moves.empty(); ++men) {
        add_board_moves(book, state, SquareSet::of(men.first()), book.board(), moves);
    }
    if (moves.empty()) add_legal_moves(book, state, moves);
    if (moves.empty()) return by_lack_of_moves(book, state);
    if (only_kings_remain(book, state) && !book.has_flags() && !book.betza.contains(type::king)) {
        return draw_by_material();
    }
    return std::nullopt;
}

}  // namespace movetext::games::fairy

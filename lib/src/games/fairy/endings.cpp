#include "games/fairy/endings.hpp"

#include <algorithm>

#include "games/fairy/legality.hpp"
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
    const auto lacks = [&](Types types) {
        return count_men(book, state, side, types) <= book.extinction_count &&
               count_men(book, state, ~side, types) >= book.extinction_opponent_count;
    };
    if (book.extinction_types == every_type) return lacks(every_type);
    const std::span<const Man> men = book.men(side);
    return std::any_of(men.begin(), men.end(), [&](Man man) {
        return book.is_one_of(book.extinction_types, man) && lacks(only(book.piece(man).type));
    });
}

std::optional<Ending> by_extinction(const Rulebook& book, const State& state) {
    for (const Side side : {~state.turn, state.turn}) {
        const bool may_answer = book.extinction_claim && side == state.turn;
        if (!may_answer && is_extinct(book, state, side)) {
            return Ending{"extinction", "a side running out of men", winner_by(book.extinction, side)};
        }
    }
    return std::nullopt;
}

SquareSet flag_bearers(const Rulebook& book, const State& state, SquareSet men) {
    SquareSet bearers;
    for (const Square square : men) {
        if (book.is_one_of(book.flag_types, state.board[square])) bearers.add(square);
    }
    return bearers;
}

bool holds_flag(const Rulebook& book, const State& state, Side side) {
    return !flag_bearers(book, state, state.men_of(side) & book.flag_region[index(side)]).empty();
}

std::optional<Ending> by_flag(const Rulebook& book, const State& state) {
    const bool white = holds_flag(book, state, Side::white);
    const bool black = holds_flag(book, state, Side::black);
    if (!white && !black) return std::nullopt;
    if (white && black) return Ending{"goal", "the arrival of both sides in their goals"};
    if (white && book.flag_move && state.turn == Side::black) {
        std::vector<Move> answers;
        add_board_moves(book, state, flag_bearers(book, state, state.men_of(Side::black)),
                        book.flag_region[index(Side::black)], answers);
        if (!answers.empty()) return std::nullopt;
    }
    return Ending{"goal", "an arrival in the goal", white ? Side::white : Side::black};
}

bool only_kings_remain(const Rulebook& book, const State& state) {
    return state.king(Side::white) != nowhere && state.king(Side::black) != nowhere &&
           count_men(book, state, Side::white, every_type) == 1 && count_men(book, state, Side::black, every_type) == 1;
}

}  // namespace

std::optional<Ending> goal_reached(const Rulebook& book, const State& start, const State& state) {
    if (!book.has_goals()) return std::nullopt;
    for (const Side side : {Side::white, Side::black}) {
        if (state.king(side) == nowhere && start.king(side) != nowhere) {
            return Ending{"explosion", "the explosion of a king", ~side};
        }
        if (book.check_counting && state.checks_needed[index(side)] == 0) {
            return Ending{"checks", "the last check needed", side};
        }
    }
    if (book.extinction != Outcome::none) {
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
    if (moves.empty() && state.in_check) return Ending{"checkmate", "checkmate", winner_by(book.checkmate, state.turn)};
    if (moves.empty()) return Ending{"stalemate", "stalemate", winner_by(book.stalemate, state.turn)};
    if (only_kings_remain(book, state) && !book.has_flags() && !book.betza.contains(type::king)) {
        return draw_by_material();
    }
    return std::nullopt;
}

}  // namespace movetext::games::fairy

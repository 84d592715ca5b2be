#pragma once

#include "games/draughts/jump_sets.hpp"
#include "games/draughts/rules.hpp"

// Nine moves in ten are a step, or a man's single jump. On a board of diagonals that fits a machine word, this plays
// them without a search. Whatever it is not sure of is left to Draughts::read() and Draughts::play().
namespace movetext::games::draughts {

inline constexpr int left_step = Board::stride / 2;
inline constexpr int right_step = left_step + 1;

/// Fills the step for a move that takes at most one piece.
template <Side us>
[[gnu::always_inline]] inline Played make_short(const State& before, Ends ends, bool by_king, bool crowns,
                                                std::uint64_t taken, Step<State, Move>& next) {
    using Word = std::uint64_t;
    const Word from = Word{1} << ends.from;
    const Word to = Word{1} << ends.to;
    next.state.pieces[index(us)] = static_cast<Word>(before.pieces[index(us)]) ^ from ^ to;
    next.state.pieces[index(~us)] = static_cast<Word>(before.pieces[index(~us)]) ^ taken;
    next.state.kings = (static_cast<Word>(before.kings) & ~(from | taken)) | (to & -Word{by_king || crowns});
    next.state.half_move = before.half_move + 1;
    next.state.quiet_plies = (before.quiet_plies + 1) & -int{by_king};
    next.state.turn = ~us;
    next.move.taken = taken;
    next.move.from = static_cast<Square>(ends.from);
    next.move.to = static_cast<Square>(ends.to);
    next.move.crowns = crowns;
    return {.made = static_cast<Signs>((taken != 0 ? sign::capture : 0) | (crowns ? sign::promotion : 0)),
            .code = code_of_ends(ends.from, ends.to, crowns) |
                    (taken != 0 ? takes_one | (ends.from + ends.to) / 2 << 17 : 0)};
}

template <Side us>
[[gnu::always_inline]] inline bool is_forward_step(Ends ends) {
    return (us == Side::white ? ends.to - ends.from : ends.from - ends.to) - left_step <= 1;
}

template <Side us>
[[gnu::noinline, gnu::flatten]] Played Draughts::play_jump_or_king(const State& before, Ends ends,
                                                                   Step<State, Move>& next) const {
    const JumpSets<std::uint64_t, left_step, right_step> sets{board_, facts_.moves, before};
    const std::uint64_t posts = sets.men_posts();
    const std::uint64_t men = posts & sets.own & ~sets.kings;
    const bool far = (sets.far_rank >> ends.to & 1U) != 0;
    if (men == 0) {
        const bool by_king = (sets.kings >> ends.from & 1U) != 0;
        const bool steps = is_forward_step<us>(ends) ||
                           (by_king && (is_forward_step<~us>(ends) || can_step(before, static_cast<Square>(ends.from),
                                                                               static_cast<Square>(ends.to))));
        return steps && sets.capturing_kings() == 0 ? make_short<us>(before, ends, by_king, far && !by_king, 0, next)
                                                    : left_to_the_rules;
    }
    const bool jump_ends = ((sets.landings(men & std::uint64_t{1} << ends.from) & ~posts) >> ends.to & 1U) != 0;
    if (!jump_ends || (far && facts_.moves.crowns_in_passing)) return left_to_the_rules;
    // Precedence cannot tell captures apart if each is one man taking one man.
    if (!facts_.moves.precedence.empty() &&
        (sets.capturing_kings() | (sets.landings(men) & posts) | (sets.enemy & sets.kings)) != 0)
        return left_to_the_rules;
    return make_short<us>(before, ends, false, far, std::uint64_t{1} << (ends.from + ends.to) / 2, next);
}

/// The commonest move: a step of one square, by a side that has nothing to jump and no flying king.
template <Side us>
[[gnu::always_inline]] inline Played Draughts::play_step(const State& before, Ends ends,
                                                         Step<State, Move>& next) const {
    using Word = std::uint64_t;
    const auto own = static_cast<Word>(before.pieces[index(us)]);
    const auto enemy = static_cast<Word>(before.pieces[index(~us)]);
    const Word empty = static_cast<Word>(board_.all()) & ~(own | enemy);
    if ((own >> ends.from & empty >> ends.to & 1U) == 0) return left_to_the_rules;

    const Word kings = own & static_cast<Word>(before.kings);
    const Word backward = facts_.moves.men_capture_backwards ? own : kings;
    const Word rising = us == Side::white ? own : backward;
    const Word falling = us == Side::white ? backward : own;
    const Word landings = (rising << left_step & enemy) << left_step | (rising << right_step & enemy) << right_step |
                          (falling >> left_step & enemy) >> left_step | (falling >> right_step & enemy) >> right_step;
    if ((landings & empty) != 0 || (kings != 0 && facts_.moves.kings != Kings::short_range))
        return play_jump_or_king<us>(before, ends, next);
    const bool by_king = (kings >> ends.from & 1U) != 0;
    if (!(is_forward_step<us>(ends) | (by_king & is_forward_step<~us>(ends)))) return left_to_the_rules;
    const bool far = (static_cast<Word>(board_.far_rank(us)) >> ends.to & 1U) != 0;
    return make_short<us>(before, ends, by_king, far & !by_king, 0, next);
}

[[gnu::always_inline]] inline Played Draughts::short_cut(const State& before, std::string_view word,
                                                         Step<State, Move>& next) const {
    const Ends ends = parse_ends(board_, word);
    if (!has_short_cut_ || !ends.exist()) return left_to_the_rules;
    return before.turn == Side::white ? play_step<Side::white>(before, ends, next)
                                      : play_step<Side::black>(before, ends, next);
}

}  // namespace movetext::games::draughts

#pragma once

#include "games/chess/rules.hpp"
#include "games/chess/short_cut.hpp"
#include "games/chess/zobrist.hpp"

namespace movetext::games::chess {

/// Chess and Chess960.
class Standard final : public Rules {
public:
    explicit Standard(bool shuffled) : Rules{shuffled, {.lists_forced_captures = false}} {}

    [[gnu::always_inline]] Played short_cut(const State& before, std::string_view word, Step<State, Move>& next) const {
        return play_orthodox_san(before, word, next);
    }
    [[gnu::always_inline]] static void remake(const State& before, Move move, Signs made, State& after) {
        if (is_plain(move)) [[likely]] {
            after.board.follow(before.board, before.turn(), move.role, move.from, move.to);
            pass_turn(before, before.turn(), move, (made & sign::capture) != 0, after);
        } else {
            make_move(after = before, move);
        }
        after.known_unchecked = (made & sign::check) == 0;
        after.irregular |= (made & sign::illegal) != 0;
    }

    static std::uint64_t book_key(const State& state) { return polyglot_key(state); }
    /// Whether no series of moves can end in mate, as far as the material alone shows.
    bool insufficient_material(const State& state) const override;
    std::string impossibility(const State& state) const override;
};

}  // namespace movetext::games::chess

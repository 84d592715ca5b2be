#pragma once

#include "games/chess/explain.hpp"
#include "games/chess/san_resolve.hpp"
#include "games/chess/short_cut.hpp"
#include "games/chess/view.hpp"
#include "games/chess/zobrist.hpp"
#include "games/rules.hpp"

namespace movetext::games::chess {

/// Chess and Chess960.
class Rules : public View {
public:
    using State = chess::State;
    using Move = chess::Move;

    explicit Rules(bool shuffled);

    const State& start() const { return start_; }
    tl::expected<SetUp<State>, std::string> set_up(std::string_view fen) const;
    static std::string fen(const State& state);

    static bool is_move(std::string_view word, int dialect);

    static Reading<Move> read(const State& state, std::string_view word, int dialect) {
        return resolve_word(state, word, dialect);
    }
    static Signs play(State& state, Move move);
    [[gnu::always_inline]] static void remake(const State& before, Move move, Signs made, State& after) {
        if (is_plain(move)) [[likely]] {
            after.board.follow(before.board, before.turn(), move.role, move.from, move.to);
            pass_turn(before, before.turn(), move, (made & sign::capture) != 0, after);
        } else {
            make_move(after = before, move);
        }
        after.known_unchecked = (made & sign::check) == 0;
    }

    [[gnu::always_inline]] static std::optional<Played> short_cut(const State& before, std::string_view word,
                                                                  Step<State, Move>& next) {
        return before.turn() == Side::white ? play_plain_san<Side::white>(before, word, next)
                                            : play_plain_san<Side::black>(before, word, next);
    }

    static Explanation explain(History history, std::string_view word, int dialect);
    static void legal_moves(const State& state, std::vector<Move>& moves);
    static void write(const State& before, Move move, const State& after, Notation notation, std::string& out);

    static bool may_be_drawn(const State& state) { return insufficient_material(state.board); }
    static std::uint64_t key(const State& state);
    static std::uint64_t book_key(const State& state) { return polyglot_key(state); }
    static std::optional<Ending> ending(const State& state);
    static Cell checked_king(const State& state) {
        return state.in_check() ? state.board.king(state.turn()).cell() : no_cell;
    }

private:
    State start_;
};

}  // namespace movetext::games::chess

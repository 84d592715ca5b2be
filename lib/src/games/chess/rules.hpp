#pragma once

#include <memory>

#include "games/chess/explain.hpp"
#include "games/chess/san_resolve.hpp"
#include "games/chess/short_cut.hpp"
#include "games/rules.hpp"

namespace movetext::games::chess {

std::shared_ptr<const Layout> make_layout();

/// Where a move went and what it took.
Trace trace_move(const State& before, Move move);

/// Chess and Chess960.
class Rules {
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

    [[gnu::always_inline]] static std::optional<Played> short_cut(const State& before, std::string_view word,
                                                                  Step<State, Move>& next) {
        return before.turn() == Side::white ? play_plain_san<Side::white>(before, word, next)
                                            : play_plain_san<Side::black>(before, word, next);
    }

    static Explanation explain(History history, std::string_view word, int dialect);
    static void legal_moves(const State& state, std::vector<Move>& moves);
    static void write(const State& before, Move move, const State& after, Notation notation, std::string& out);

    static Side turn(const State& state) { return state.turn(); }
    static int half_move(const State& state) { return state.half_move; }
    static int quiet_plies(const State& state) { return state.quiet_plies; }
    static bool shuffled_castling(const State& state) { return state.shuffled; }
    static bool may_repeat(const State& a, const State& b) { return a.board.occupied() == b.board.occupied(); }
    static bool may_be_drawn(const State& state) { return insufficient_material(state.board); }
    static std::uint64_t key(const State& state);
    static std::optional<Ending> ending(const State& state);

    Diagram diagram(const State& state) const;
    static Trace trace(const State& before, Move move) { return trace_move(before, move); }

private:
    State start_;
    std::shared_ptr<const Layout> layout_;
};

}  // namespace movetext::games::chess

#pragma once

#include <memory>

#include "games/chess/explain.hpp"
#include "games/chess/resolve.hpp"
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

    [[gnu::always_inline]] static Reading<Move> read(const State& state, std::string_view word, int dialect) {
        if (Written written; dialect == 0 && parse_plain_san(word, written)) [[likely]] {
            return resolve_ordinary(state, written);
        }
        return resolve_word(state, word, dialect);
    }

    [[gnu::always_inline]] static Signs play(State& state, Move move) {
        const Signs made = make_move(state, move);
        const Board& board = state.board;
        const Bitboard checkers = board.attackers(board.king(state.turn()), ~state.turn(), board.occupied());
        const bool drawish = (state.quiet_plies >= shortest_fivefold_repetition) |
                             ((board.men(Role::pawn) | board.men(Role::rook) | board.men(Role::queen)) == 0);
        return made | static_cast<Signs>((only_if(checkers != 0) & sign::check) | (only_if(drawish) & sign::drawish));
    }

    static Explanation explain(History history, std::string_view word, int dialect);
    static void legal_moves(const State& state, std::vector<Move>& moves);
    static void write(const State& before, Move move, const State& after, Notation notation, std::string& out);

    static Side turn(const State& state) { return state.turn(); }
    static int half_move(const State& state) { return state.half_move; }
    static int quiet_plies(const State& state) { return state.quiet_plies; }
    static bool shuffled_castling(const State& state) { return state.shuffled; }
    static std::uint64_t key(const State& state);
    static std::optional<Ending> ending(const State& state);

    Diagram diagram(const State& state) const;
    static Trace trace(const State& before, Move move) { return trace_move(before, move); }

private:
    static constexpr int shortest_fivefold_repetition = 16;

    State start_;
    std::shared_ptr<const Layout> layout_;
};

}  // namespace movetext::games::chess

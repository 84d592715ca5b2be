#pragma once

#include "games/othello/movegen.hpp"
#include "games/rules.hpp"

namespace movetext::games::othello {

/// A forced pass is made at once, so `turn` is the side that places the next disc.
struct State {
    std::array<Discs, 2> discs{};
    Discs moves = 0;                       ///< none when the game is over
    int half_move = 0;                     ///< counts passes too, so that Black always has the first half of a move
    static constexpr int quiet_plies = 0;  ///< no move can be undone
    Side turn = Side::black;
    bool passed = false;  ///< the other side has just had to pass, and the record may still say so

    Discs own() const { return discs[index(turn)]; }
    Discs enemy() const { return discs[index(~turn)]; }
    /// Gives the turn to `side`, or to its opponent if only that one can move.
    void offer_turn(Side side);
};

class Othello {
public:
    using State = othello::State;
    using Move = Square;
    static constexpr Move pass = square_count;

    State start() const;
    SetUp<State> set_up(std::string_view fen, Rigour rigour = Rigour::strict) const;
    std::string fen(const State& state) const;

    Reading<Move> read(const State& state, std::string_view word, int dialect, Rigour rigour = Rigour::strict) const;
    Signs play(State& state, Move move) const;
    /// The square, or 64 for a written pass.
    static MoveCode encode(const State& /*before*/, Move move) { return static_cast<MoveCode>(move); }
    static Move decode(const State& /*before*/, MoveCode code) { return static_cast<Move>(code); }
    Explanation explain(std::span<const Step<State, Move>> steps, std::string_view word, int dialect) const;

    void legal_moves(const State& state, std::vector<Move>& moves) const;
    void write(const State& before, Move move, const State& after, Notation notation, std::string& out) const;
    /// As in the published tables, a pass is a ply and a finished game is a leaf.
    std::uint64_t perft(const State& state, int depth) const;

    std::uint64_t key(const State& state) const;
    std::optional<Ending> ending(const State& state) const;

    static const std::shared_ptr<const Layout>& layout();
    static char man_at(const State& state, Cell cell);
    static CellSet cells_of(const State& state, Side side);
    static std::vector<std::string> notes(const State& state);
    static MoveDetails details(const State& before, Move move);
    Trace trace(const State& before, Move move) const;
};

}  // namespace movetext::games::othello

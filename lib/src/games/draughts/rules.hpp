#pragma once

#include <memory>

#include "games/draughts/board.hpp"
#include "games/draughts/facts.hpp"
#include "games/draughts/movegen.hpp"
#include "games/draughts/san_parse.hpp"
#include "games/draughts/state.hpp"
#include "games/rules.hpp"

namespace movetext::games::draughts {

/// The rules of every kind of draughts. In dialect 1, a1 is Black's corner.
class Draughts {
public:
    using State = draughts::State;
    using Move = draughts::Move;
    using Steps = std::span<const Step<State, Move>>;

    explicit Draughts(Facts facts)
        : facts_{std::move(facts)},
          board_{facts_},
          turned_board_{facts_, Side::black},
          finder_{capture_finder(board_)},
          has_short_cut_{board_.narrow() && facts_.board.squares != Squares::all && !facts_.moves.straight_captures &&
                         facts_.moves.king_move_limit == 0 && facts_.goal != Goal::first_king} {}

    State start() const;
    SetUp<State> set_up(std::string_view fen, Rigour rigour = Rigour::strict) const;
    std::string fen(const State& state) const;

    Reading<Move> read(const State& state, std::string_view word, int dialect, Rigour rigour = Rigour::strict) const;
    /// Plays the steps, and the single jumps of men, on a board of diagonals that fits a machine word.
    Played short_cut(const State& before, std::string_view word, Step<State, Move>& next) const;
    /// The short forms of Russian books, which leave out ranks: `cd4`, `f:d4`, `cd`.
    std::optional<Shorthand> shorthand(Steps steps, std::string_view word, int dialect) const;
    Signs play(State& state, const Move& move) const;
    /// Bits 0-6 are `from`, 7-13 `to`, and 14 is set if the move crowns. Bit 15 marks a capture of one piece, whose
    /// square is in the bits from 17 up. Bit 16 marks a capture of several; the bits from 17 up then number its set of
    /// victims among those of the captures with the same ends, from the lowest.
    MoveCode encode(const State& before, const Move& move) const;
    Move decode(const State& before, MoveCode code) const;
    Explanation explain(Steps steps, std::string_view word, int dialect) const;

    void legal_moves(const State& state, std::vector<Move>& moves) const;
    void write(const State& before, const Move& move, const State& after, Notation notation, std::string& out) const;

    std::uint64_t key(const State& state) const;
    std::uint64_t repetition_key(const State& state) const;
    std::optional<Ending> ending(const State& state) const;
    std::optional<std::string> claimable_draw(Steps steps) const;

    const std::shared_ptr<const Layout>& layout() const { return board_.layout(); }
    char man_at(const State& state, Cell cell) const;
    CellSet cells_of(const State& state, Side side) const;
    MoveDetails details(const State& before, const Move& move) const;
    Trace trace(const State& before, const Move& move) const;

    const Facts& facts() const { return facts_; }
    const Board& board(int dialect = 0) const { return dialect == 0 ? board_ : turned_board_; }
    /// Every complete capture by the given pieces, whatever its precedence.
    std::vector<Route> routes(const State& state, Bits pieces) const;
    /// Whether the mover's piece could go there if no capture were due.
    bool can_step(const State& state, Square from, Square to) const;
    /// Whether the king on the square has used up its plain moves.
    bool must_rest(const State& state, Square king) const;

private:
    template <Side us>
    Played play_step(const State& before, Ends ends, Step<State, Move>& next) const;
    template <Side us>
    Played play_jump_or_king(const State& before, Ends ends, Step<State, Move>& next) const;
    Bits capturers(const State& state) const { return finder_.capturers(board_, facts_.moves, state); }
    Reading<Move> resolve_capture(const State& state, Bits capturers, const Written& written, Rigour rigour) const;
    /// The lowest set of victims above `move.taken` among the captures with the ends of the move.
    Bits next_victims(const State& state, const Move& move) const;
    void add_captures(const State& state, std::vector<Move>& moves) const;
    /// The squares that the mover's pieces reach by one plain step.
    Bits step_targets(const State& state, Direction direction) const;
    bool has_move(const State& state) const;
    Move plain_move(const State& state, Square from, Square to) const;
    bool won_by_crowning(const State& state) const { return facts_.goal == Goal::first_king && state.kings != 0; }

    Facts facts_;
    Board board_;
    Board turned_board_;  ///< the same squares, lettered from Black's corner
    CaptureFinder finder_;
    bool has_short_cut_;
};

std::unique_ptr<Position> start_position(const Variant& variant, const Facts& facts);

}  // namespace movetext::games::draughts

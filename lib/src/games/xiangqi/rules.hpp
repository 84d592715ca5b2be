#pragma once

#include "games/rules.hpp"
#include "games/xiangqi/board.hpp"

namespace movetext::games::xiangqi {

namespace notation {
inline constexpr Notation wxf = Notation::standard;
inline constexpr Notation iccs = own_notation(0);
inline constexpr Notation chinese = own_notation(1);
inline constexpr Notation traditional = own_notation(2);
inline constexpr Notation algebraic = own_notation(3);           ///< as XBoard writes it
inline constexpr Notation algebraic_from_one = own_notation(4);  ///< as pychess and Fairy-Stockfish write it
}  // namespace notation

/// A dialect's number is that of Red's back rank: 0 as in ICCS, or 1.
class Xiangqi {
public:
    using State = xiangqi::State;
    using Move = xiangqi::Move;

    Xiangqi();

    const State& start() const { return start_; }
    SetUp<State> set_up(std::string_view fen, Rigour rigour = Rigour::strict) const;
    std::string fen(const State& state) const;

    Reading<Move> read(const State& state, std::string_view word, int dialect, Rigour rigour = Rigour::strict) const;
    Signs play(State& state, Move move) const;
    /// Bits 0-7 are `from`, 8-15 `to`, and 16-18 the kind.
    static MoveCode encode(const State& /*before*/, Move move) {
        return move.from | move.to << 8 | static_cast<int>(move.kind) << 16;
    }
    static Move decode(const State& /*before*/, MoveCode code) {
        return {static_cast<Kind>(code >> 16), static_cast<Point>(code & 255), static_cast<Point>(code >> 8 & 255)};
    }
    Explanation explain(std::span<const Step<State, Move>> steps, std::string_view word, int dialect) const;

    void legal_moves(const State& state, std::vector<Move>& moves) const;
    void write(const State& before, Move move, const State& after, Notation notation, std::string& out) const;

    std::uint64_t key(const State& state) const;
    std::optional<Ending> ending(const State& state) const;

    static const std::shared_ptr<const Layout>& layout();
    static char man_at(const State& state, Cell cell);
    static CellSet cells_of(const State& state, Side side);
    static CellSet attackers(const State& state, Cell cell);
    static Cell checked_king(const State& state);
    static MoveDetails details(const State& before, Move move);
    Trace trace(const State& before, Move move) const;

private:
    State start_;
};

}  // namespace movetext::games::xiangqi

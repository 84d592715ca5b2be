#pragma once

#include <span>

#include "games/chess/movegen.hpp"
#include "games/chess/san_parse.hpp"
#include "games/chess/view.hpp"
#include "games/rules.hpp"
#include "games/variant.hpp"

namespace movetext::games::chess {

using History = std::span<const Step<State, Move>>;

struct Features {
    std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    bool castling = true;
    bool drops = false;
    bool counts_checks = false;
    bool promotes_to_king = false;
    bool royal_king = true;             ///< no move may leave the king attacked, and none takes him
    bool has_goal = false;              ///< whether Rules::goal() ever gives an ending
    bool lists_forced_captures = true;  ///< whether a refusal names the legal moves when they all capture
};

/// The games::Rules of every game with the orthodox men and board. Each game overrides a few of the virtual members,
/// and adds a short_cut() of its own, which its positions inline.
class Rules : public View {
public:
    using State = chess::State;
    using Move = chess::Move;

    Rules(bool shuffled, Features features);
    virtual ~Rules() = default;

    const Features& features() const { return features_; }
    const State& start() const { return start_; }
    SetUp<State> set_up(std::string_view fen, Rigour rigour) const;
    /// X-FEN, which is plain FEN wherever castling is orthodox.
    std::string fen(const State& state) const;

    Reading<Move> read(const State& state, std::string_view word, int dialect, Rigour rigour) const;
    bool is_readable(std::string_view word, int dialect) const { return parse(word, dialect).has_value(); }
    static std::optional<Shorthand> shorthand(History history, std::string_view word, int dialect);
    virtual Signs play(State& state, Move move) const;
    void remake(const State& before, Move move, Signs made, State& after) const {
        play(after = before, move);
        after.irregular |= (made & sign::illegal) != 0;
    }
    Explanation explain(History history, std::string_view word, int dialect) const;

    void legal_moves(const State& state, std::vector<Move>& moves) const;
    /// As write(), but into `room`, which is quicker than a string.
    std::string_view spell(const State& before, Move move, const State& after, Notation notation,
                           std::array<char, 16>& room) const;
    void write(const State& before, Move move, const State& after, Notation notation, std::string& out) const {
        std::array<char, 16> room{};
        out += spell(before, move, after, notation, room);
    }

    /// Where captured men come back, any earlier position may return.
    int reversible_plies(const State& state) const { return features_.drops ? state.half_move : state.quiet_plies; }
    std::uint64_t key(const State& state) const;
    std::optional<Ending> ending(const State& state) const;
    bool may_be_drawn(const State& state) const { return insufficient_material(state); }
    Cell checked_king(const State& state) const {
        return in_check(state) ? state.board.king(state.turn()).cell() : no_cell;
    }
    std::vector<std::string> notes(const State& state) const;
    Trace trace(const State& before, Move move) const;

    /// The men that give check to `side`.
    virtual Bitboard checkers(const State& state, Side side) const { return state.board.checkers(side); }
    /// Whether a move or drop that the men in between permit is legal. Never asked about castling.
    virtual bool allows(const State& state, Move move) const {
        return !state.board.has_king(state.turn()) || !exposes_king(state, state.turn(), move);
    }
    /// Why allows() says no.
    virtual std::string objection(const State& state, Move move) const;
    /// For a right that remains, with nothing in the way.
    virtual bool allows_castling(const State& state, Move castling) const {
        return castling_dangers(state, castling) == 0;
    }
    /// An ending of the game's own, which leaves no legal move.
    virtual std::optional<Ending> goal(const State& /*state*/) const { return std::nullopt; }
    /// The ending when the side to move is not in check and cannot move.
    virtual Ending stalemate(const State& /*state*/) const { return {"stalemate", "stalemate"}; }
    /// Whether neither side has the men to win.
    virtual bool insufficient_material(const State& /*state*/) const { return false; }
    /// Why a set-up position cannot be played from; empty if it can.
    virtual std::string impossibility(const State& state) const;

    bool is_over(const State& state) const { return features_.has_goal && goal(state); }
    bool has_legal_move(const State& state) const;
    /// Those of the mover's men of one role, within `origins`, that can legally go to `to`.
    Bitboard legal_origins(const State& state, Role role, Square to, Bitboard origins,
                           Rigour rigour = Rigour::strict) const;
    /// A written move is matched by working back from its destination; no list of moves is built.
    Reading<Move> resolve(const State& state, const Written& written, Rigour rigour) const;

protected:
    // The parts of impossibility(). Each is empty if all is well.
    static std::string unless_one_king(const State& state, Side side);
    static std::string unless_no_pawns(Bitboard misplaced_pawns);
    std::string unless_mover_is_safe(const State& state) const;

    /// For a game that its own goal decides: whether an automatic draw is worth a look after a move.
    static Signs goal_draw_sign(const State& state) {
        const bool mating_men = (state.board.men(Role::pawn) | state.board.men(Role::queen)) != 0;
        return state.quiet_plies >= shortest_fivefold_repetition || !mating_men ? sign::drawish : 0;
    }

private:
    SetUp<State> parse_fen(std::string_view fen, bool shuffled) const;
    std::optional<Written> parse(std::string_view word, int dialect) const;
    bool in_check(const State& state) const { return !state.known_unchecked && checkers(state, state.turn()) != 0; }
    bool may_promote_to(Role role) const {
        return role != Role::pawn && (role != Role::king || features_.promotes_to_king);
    }
    bool can_take_en_passant(const State& state) const;
    std::optional<Move> legal_castling(const State& state, bool kingside, Rigour rigour = Rigour::strict) const;
    /// Calls `visit` with each legal move to `targets` and each castling, until it returns true, and says whether it
    /// did. A promotion is visited once, without its piece.
    template <class Visitor>
    bool any_legal_move(const State& state, Bitboard targets, Visitor visit) const;

    Features features_;
    State start_;
};

/// The facts that games on the orthodox board share: notations, languages and draw rules.
Variant orthodox_variant();

/// "the knight on c6", or "the rook on a1 and the bishop on b5".
std::string name_men(const Board& board, Bitboard squares);

}  // namespace movetext::games::chess

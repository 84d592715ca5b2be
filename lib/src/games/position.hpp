#pragma once

#include <tl/expected.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/board/diagram.hpp"
#include "games/variant.hpp"
#include "games/verdicts.hpp"

namespace movetext::games {

/// What a FEN claimed but could not support (it was dropped), or why it was refused.
using SetUpOutcome = tl::expected<std::vector<std::string>, std::string>;

/// A position of any game, with the steps that led to it. Step 0 is the start; each move adds one.
class Position {
public:
    virtual ~Position() = default;
    virtual std::unique_ptr<Position> clone() const = 0;
    const Variant& variant() const { return *variant_; }

    /// Begins again from the usual start.
    virtual void reset() = 0;
    /// Begins again from a FEN. If it is refused, nothing changes. Rigour::lenient also accepts a position that lacks
    /// a king, or in which the side that has just moved is in check.
    virtual SetUpOutcome set_up(std::string_view fen, Rigour rigour) = 0;
    SetUpOutcome set_up(std::string_view fen) { return set_up(fen, Rigour::strict); }
    /// Replaces the position in mid-game, as an uncounted step.
    virtual SetUpOutcome jump_to(std::string_view fen) = 0;
    /// Reads moves by the given entry of the variant's `dialects` from now on.
    void use_dialect(int dialect) { dialect_ = dialect; }

    /// Plays a written move, which must not be empty. If it is refused, nothing changes.
    virtual Played play(std::string_view word) = 0;
    /// Plays a word that play() refused as illegal, if it is a move that players make by oversight: one that leaves a
    /// king in check, castles without the right, or neglects a capture that is due. Its signs include sign::illegal.
    virtual Played play_leniently(std::string_view word) = 0;
    /// Plays again a move that play() or play_leniently() accepted in this same position and that gave the signs
    /// `made`. It checks nothing.
    virtual void make(MoveCode code, Signs made) = 0;
    /// Plays the move at `number` in legal_moves().
    virtual Signs play_nth(std::size_t number) = 0;
    /// Takes back every step after `step`.
    virtual void rewind(std::size_t step) = 0;
    void undo() { rewind(steps() - 1); }
    /// Takes back the last step to start a variation; rejoin() drops the variation and restores that step.
    virtual void branch() = 0;
    virtual void rejoin() = 0;

    virtual std::size_t steps() const = 0;
    virtual Side turn() const = 0;
    /// Counts from 0 for the first mover's move 1, so that the move number is `half_move() / 2 + 1`.
    virtual int half_move() const = 0;
    /// The FEN's half-move clock.
    virtual int quiet_plies() const = 0;
    virtual std::string fen() const = 0;
    /// Equal for positions that count as repeated; it ignores the move counters. It is cheap, and the same in every
    /// run.
    virtual std::uint64_t key_at(std::size_t step) const = 0;
    std::uint64_t key() const { return key_at(steps()); }
    /// The key to show and exchange: Polyglot's hash in chess and Chess960, and key() in other games. Unlike key(), it
    /// counts an en passant square even if the capture is illegal, and does not say which rook may castle.
    virtual std::uint64_t book_key() const = 0;
    virtual Signs signs_at(std::size_t step) const = 0;
    virtual Diagram diagram_at(std::size_t step) const = 0;
    Diagram diagram() const { return diagram_at(steps()); }
    /// Whether castling follows Chess960's rules, which an engine has to be told.
    virtual bool shuffled_castling() const = 0;

    // A view of the board that allocates nothing. A letter is the FEN's, in upper case for White.
    const Layout& layout() const { return *layout_; }
    /// A letter, or Diagram::empty.
    virtual char man_at(Cell cell) const = 0;
    virtual CellSet cells_of(char letter) const = 0;
    virtual CellSet cells_of(Side side) const = 0;
    /// The men of both sides that attack the cell, pins aside. Empty unless the variant `has_attacks`.
    virtual CellSet attackers(Cell cell) const = 0;

    /// The last step must be a move.
    virtual MoveCode last_code() const = 0;
    /// All empty if the last step is no move.
    virtual MoveDetails last_details() const = 0;
    /// The last step must be a move. The text lasts until the next call.
    virtual std::string_view spell_last(Notation notation) const = 0;
    std::string last_move(Notation notation = Notation::standard) const { return std::string{spell_last(notation)}; }
    virtual Trace trace_at(std::size_t step) const = 0;

    /// The order is the same in every notation and on every call.
    virtual std::vector<std::string> legal_moves(Notation notation = Notation::standard) const = 0;
    virtual std::size_t count_moves() const = 0;
    virtual std::uint64_t perft(int depth) const = 0;
    /// Whether the word has the form of a move, legal or not.
    virtual bool is_move(std::string_view word) const = 0;
    /// Why play() refuses the word. Slow.
    virtual Explanation explain(std::string_view word) const = 0;

    /// What the position on the board decides, whatever led to it.
    virtual std::optional<Ending> ending() const = 0;
    /// Whether that leaves no move to play.
    bool is_over() const {
        const auto end = ending();
        return end && end->stops_play;
    }
    /// How often the position has stood on the board, now included.
    virtual int repetitions() const = 0;
    /// The rule by which a player may claim a draw now, as a noun phrase.
    virtual std::optional<std::string> claimable_draw() const;
    /// The rule that draws the game here without a claim. No such rule makes a later move illegal.
    virtual std::optional<Ending> automatic_draw() const = 0;

protected:
    Position(const Variant& variant, const Layout& layout) : variant_{&variant}, layout_{&layout} {}

    bool repeated(int times) const { return times > 0 && repetitions() >= times; }
    /// Asserts what must hold after any move, given the cells that each side had before it.
    void check_move(CellSet white, CellSet black) const;

    int dialect_ = 0;

private:
    const Variant* variant_;
    const Layout* layout_;
};

}  // namespace movetext::games

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/board/diagram.hpp"
#include "games/verdicts.hpp"

// The rarer ways to write a move. They are tried only for a word that a game's own notations cannot read.
namespace movetext::games {

/// A move that is written with no more than tells it from the other legal moves, such as `PxP` or `cd`. It is
/// matched by going through them all. Letters are as in MoveDetails.
struct Shorthand {
    CellSet from;
    CellSet to;
    char piece = 0;                ///< 0 for any
    std::optional<bool> captures;  ///< unsaid in draughts
    char captured = 0;             ///< 0 for any
    char promotion = 0;            ///< likewise
    bool castling = false;
    bool en_passant = false;  ///< it is said to be
    Signs claimed = 0;

    bool fits(const MoveDetails& move) const {
        const auto is = [](char wanted, char letter) { return wanted == 0 || wanted == letter; };
        return move.from != no_cell && from.has(move.from) && to.has(move.to) && is(piece, move.piece) &&
               is(captured, move.captured) && is(promotion, move.promotion) && castling == move.castling &&
               captures.value_or(move.captured != 0) == (move.captured != 0) && (move.en_passant || !en_passant);
    }
};

/// A pawn's capture that names only the two files: `cd`, `cxd+`, `ba=Q`. `dialect` is as in parse_algebraic().
std::optional<Shorthand> parse_short_capture(std::string_view word, int dialect, const Layout& layout);

/// The word with Latin letters for the Cyrillic ones that look the same; empty if it has none. The capital К stays,
/// because it is the Russian knight and never a king.
std::string with_latin_letters(std::string_view word);

}  // namespace movetext::games

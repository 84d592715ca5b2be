#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/board/cell_set.hpp"
#include "games/board/side.hpp"
#include "text/short_text.hpp"

// What rules say about a move or a position.
namespace movetext::games {

enum class Refusal : std::uint8_t {
    none,
    unreadable,  ///< the word is no move of this game in any position
    illegal,
    ambiguous,
};

/// How closely a move or a set-up is held to the rules.
enum class Rigour : std::uint8_t { strict, lenient };

/// A set of facts about a move: those that its text claims, or those that playing it showed.
using Signs = std::uint8_t;

namespace sign {
inline constexpr Signs capture = 1;
inline constexpr Signs check = 2;
inline constexpr Signs mate = 4;  ///< only ever claimed, and always with `check`: finding mate is left to who asks
inline constexpr Signs promotion = 8;
inline constexpr Signs pass = 16;       ///< a null move, which counts as a half-move
inline constexpr Signs uncounted = 32;  ///< allowed but no half-move, such as a written pass in Othello
inline constexpr Signs drawish = 64;    ///< an automatic draw is possible enough to be worth a look
inline constexpr Signs illegal = 128;   ///< played although the rules forbid it: see Position::play_leniently()
}  // namespace sign

/// With its code and its signs, what it takes to spell a move without its position: see Variant::spellings_of.
using Hints = std::uint8_t;

namespace hint {
inline constexpr Hints file = 1;  ///< of the origin, which has to be named
inline constexpr Hints rank = 2;
inline constexpr Hints mate = 4;
inline constexpr Hints shuffled = 8;  ///< castling is written as in Chess960
inline constexpr Hints known = 16;
}  // namespace hint

struct Spellings {
    text::ShortText standard;
    text::ShortText coordinates;
};

/// A packed move. Together with the position before it, it identifies the move, however that was written. Each
/// family documents its bits. Files store them, so they must not change.
using MoveCode = std::uint32_t;

/// Eight bytes wide, so that it is returned in a register.
struct alignas(8) Played {
    Refusal refusal = Refusal::none;
    Signs claimed = 0;
    Signs made = 0;
    std::uint8_t spare = 0;  ///< without padding, the compiler builds the whole in a register
    MoveCode code = 0;

    bool legal() const { return refusal == Refusal::none; }
};

/// What a search may ask about a move. Letters are the FEN's in upper case, or 0 where there is none.
struct MoveDetails {
    Cell from = no_cell;  ///< none for a drop, a disc or a pass
    Cell to = no_cell;    ///< the king's in castling; none for a pass
    char piece = 0;
    char captured = 0;  ///< of several, the kind that the layout lists first
    char promotion = 0;
    bool castling = false;
    bool en_passant = false;
};

struct Explanation {
    std::string cause;                    ///< in a player's words, to follow "5... Ne7 is illegal: "
    std::vector<std::string> candidates;  ///< an ambiguous move's readings, or moves that the rules demand instead
};

struct Ending {
    std::string_view name;         ///< the JSON value, such as "checkmate"
    std::string_view description;  ///< a noun phrase, such as "checkmate" or "the third check"
    std::optional<Side> winner;
    bool stops_play = true;  ///< false where later moves are still legal, as with insufficient material
    std::vector<std::string>
        scores;  ///< in a game that is scored by counting: the true results, the official one first
};

/// How to write a move. A game numbers its own further notations from `first_own`.
enum class Notation : std::uint8_t {
    standard,     ///< the JSON `san`
    coordinates,  ///< the JSON `uci`
    engine,       ///< as a UCI engine writes it; most games treat it as `coordinates`
    first_own,
};

constexpr Notation own_notation(int number) {
    return static_cast<Notation>(static_cast<int>(Notation::first_own) + number);
}

}  // namespace movetext::games

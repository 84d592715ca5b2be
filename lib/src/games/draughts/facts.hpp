#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/board/side.hpp"
#include "games/variant.hpp"

// Everything in which one kind of draughts differs from another.
namespace movetext::games::draughts {

enum class Squares : std::uint8_t {
    with_a1,     ///< every other square plays, a1 among them
    without_a1,  ///< every other square plays, and a1 does not
    all,         ///< pieces move along ranks and files
};

enum class Numbering : std::uint8_t { from_black, from_white, none };

struct BoardFacts {
    int files = 10;
    int ranks = 10;
    Squares squares = Squares::with_a1;
    Numbering numbering = Numbering::from_black;
    int first_row = 0;  ///< the rank, counted from a player's own edge, where his men start
    int rows = 4;
};

enum class Kings : std::uint8_t {
    short_range,
    flying,
    landing_behind,  ///< flies, but must land right behind each victim
};

/// A reason why one capture must be played rather than another.
enum class Priority : std::uint8_t { most_pieces, most_value, by_king, most_kings, earliest_king };

/// The defaults are the international rules.
struct MoveFacts {
    Kings kings = Kings::flying;
    bool men_capture_backwards = true;
    bool men_capture_kings = true;
    bool straight_captures = false;  ///< along ranks and files as well as diagonals
    bool crowns_in_passing = false;  ///< a man that reaches the far rank in mid-capture goes on as a king
    bool removes_at_once = false;    ///< each victim leaves as it is jumped, not when the move ends
    bool turns_back = true;          ///< a jump may be followed by one in the opposite direction
    int king_move_limit = 0;         ///< plain moves in a row by one king while its side has a man; 0 for any number
    std::vector<Priority> precedence{Priority::most_pieces};  ///< at most four, the weightiest first
};

enum class Goal : std::uint8_t { last_move, no_move, first_king };

/// The moves in which a force that includes a king must beat a lone king.
struct LoneKingLimit {
    int fewest_pieces;
    int most_pieces;
    bool kings_only;
    int moves;
};

namespace notation {
inline constexpr Notation numeric = own_notation(0);
inline constexpr Notation algebraic = own_notation(1);
inline constexpr Notation from_black = own_notation(2);
inline constexpr Notation full = Notation::coordinates;
}  // namespace notation

struct Writing {
    bool algebraic = false;
    char capture_sign = 'x';
    int win_points = 1;
};

struct Facts {
    std::string name;
    std::string game_type;
    std::vector<std::string> tags;  ///< the Variant tag to write, then its other spellings
    BoardFacts board;
    MoveFacts moves;
    /// For one side in a FEN. Composed problems may have more than a game does, but where captures run along ranks
    /// and files, the routes through such a crowd could take hours to compare.
    int most_pieces = 72;
    Side first_mover = Side::white;
    Goal goal = Goal::last_move;
    Writing writing;
    DrawRules draws;
    std::vector<LoneKingLimit> lone_king;
};

/// The GameType of pool checkers as it is played outside America: White starts, and squares have algebraic names.
inline constexpr std::string_view white_first_pool = "23,W,8,8,A0,0";

std::vector<Facts> all_facts();

}  // namespace movetext::games::draughts

#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <cstdint>

#include "games/board/side.hpp"
#include "games/verdicts.hpp"

namespace movetext::games {

class Position;

/// What the lexer must know of a game's records before any rules read them. The defaults are those of chess.
struct TextForms {
    bool algebraic_moves = true;     ///< moves are those of parse_algebraic(), and may touch their number: `1e4`
    bool chinese_moves = false;      ///< `炮二平五`, whose digits are no move number
    bool numeric_moves = false;      ///< `32-28`, which may be padded (`1- 7`) and may look like a result
    bool joined_squares = false;     ///< a move is a bare square, and several may run together: `f5d6c3`
    bool doubled_results = false;    ///< `2-0`, `1-1`, `0-2` and `0-0` close a game
    bool scores_as_results = false;  ///< so does any score, such as `34-30`
    bool star_closes_all = false;    ///< `*` may close a game whatever its Result tag says, as in strict PDN
    bool forced_move_star = false;   ///< a `*` that touches a move marks it as forced
    bool percent_comments = false;   ///< a `%` in the middle of a line opens a comment
    std::uint16_t highest_nag = 255;

    friend bool operator==(const TextForms&, const TextForms&) = default;
};

/// The forms of PDN, which every kind of draughts uses.
inline constexpr TextForms pdn_forms{.algebraic_moves = false,
                                     .numeric_moves = true,
                                     .doubled_results = true,
                                     .star_closes_all = true,
                                     .forced_move_star = true,
                                     .percent_comments = true,
                                     .highest_nag = 65535};

/// Another way to read the same game's moves, tried when the usual one fails.
struct Dialect {
    std::string code;         ///< for --language; a notation of the same name writes it
    std::string description;  ///< such as "German piece letters (KDTLS)"
    bool foreign = false;     ///< taken only for a game with a word that the usual dialect cannot read, and reported
};

/// In half-moves without progress, and in occurrences of a position; 0 where there is no such rule.
struct DrawRules {
    int claim_quiet = 0;
    int claim_repetitions = 3;
    int automatic_quiet = 0;
    int automatic_repetitions = 0;
};

/// One game: its names, its conventions on paper, and the way to its rules.
struct Variant {
    std::string name;                    ///< such as "three-check"
    std::string family;                  ///< such as "chess" or "draughts"
    std::string tag;                     ///< the Variant tag to write, such as "Three-check"
    std::vector<std::string> spellings;  ///< further Variant tags that name it
    std::string game_type;               ///< the GameType tag to write, if PDN has a number for it
    std::string engine_name;             ///< its UCI_Variant, if an engine may know it
    /// If a rules file defines it: the section and name of each key there that bears on its rules.
    std::optional<std::vector<std::pair<std::string, std::string>>> defining_keys;
    bool shuffled = false;  ///< whether it always castles as in Chess960

    Side first_mover = Side::white;  ///< owns the first number of a result
    std::array<std::string, 2> side_names{"White", "Black"};
    int win_points = 1;                ///< 2 where a win is written 2-0
    bool checks_numbers = true;        ///< whether a move number can be out of step
    bool checks_signs = true;          ///< whether a false `+` or `#` deserves a warning
    bool lists_captures = false;       ///< whether JSON gives each move's captured squares
    bool is_default = false;           ///< whether a record that names no game is this one, so that it needs no tag
    bool orthodox = false;             ///< it has the men and moves of chess, and so Polyglot's keys
    bool named_by_game_type = false;   ///< whether even PGN names it by the GameType tag
    bool has_attacks = false;          ///< whether Position::attackers() has a meaning
    bool has_serial_jumps = false;     ///< whether one move may be several jumps, which some sites write apart
    bool fen_opens_with_turn = false;  ///< as in `W:W31:B20`; other FENs open with the board
    bool men_only_leave = true;        ///< whether only a capture changes the number of men on the board
    TextForms forms;
    DrawRules draws;
    std::vector<std::pair<std::string, Notation>> notations;  ///< for --notation, beside "san" and "uci"
    std::vector<Dialect> dialects;                            ///< empty, or the usual one first

    /// Why the game cannot be used, if its definition was only partly understood.
    std::string fault;
    /// Builds the rules on demand, so that a game costs nothing until a record names it.
    std::function<std::unique_ptr<Position>(const Variant&)> make_position;

    /// For a move that has its hints. Null where no move has any.
    Spellings (*spellings_of)(MoveCode code, Signs made, Hints hints) = nullptr;

    /// The usual start. It refers to this variant, which must outlive it.
    std::unique_ptr<Position> start() const;
    std::optional<Notation> notation(std::string_view wanted) const;
    std::optional<int> dialect(std::string_view code) const;
    const std::string& side_name(Side side) const { return side_names[index(side)]; }
};

}  // namespace movetext::games

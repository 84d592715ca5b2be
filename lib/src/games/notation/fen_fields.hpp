#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/board/cell_set.hpp"
#include "games/board/side.hpp"

// The FEN of chess, its variants, the fairy games and xiangqi, as far as it can be read and written without rules.
namespace movetext::games {

/// Why a FEN is refused. The rules of every family throw it, and Position::set_up() catches it.
struct BadFen {
    std::string cause;
};

/// Higher than any game's, and low enough that the numbers of the moves that follow can be written and read back.
inline constexpr int most_move_number = 99'999'999;

/// By side, the checks that it must still give to win.
using ChecksNeeded = std::array<std::uint8_t, 2>;

/// What one game's FENs may hold.
struct FenForm {
    int files = 8;
    int ranks = 8;
    int first_rank = 1;                  ///< the number of the lowest rank in a message
    std::string_view letters;            ///< of the pieces, in upper case
    std::string_view white_turn = "w";   ///< the letters that give White the move
    bool hands = false;                  ///< men in hand, in brackets or as one more rank
    bool promotion_marks = false;        ///< a `~` after a promoted man
    bool plus_marks = false;             ///< a `+` before the letter that a man had before he was promoted
    bool loose = false;                  ///< the turn may be left out, and so may the dashes before the counters
    std::optional<ChecksNeeded> checks;  ///< those needed at the start, if the game counts them
    int most_checks = 3;
};

struct FenFields {
    static constexpr std::size_t most_cells = 120;

    std::array<char, most_cells> cells{};  ///< by Cell: a piece's letter, or 0
    CellSet promoted;                      ///< marked `~`
    CellSet plussed;                       ///< marked `+`
    std::optional<std::string_view> hands;
    std::string_view castling;    ///< empty for `-`
    std::string_view en_passant;  ///< likewise
    std::optional<ChecksNeeded> checks;
    int quiet_plies = 0;
    int half_move = 0;  ///< as Position::half_move(), so it tells the turn too

    Side turn() const { return static_cast<Side>(half_move & 1); }
};

/// The result borrows from `fen`. Checks may be written as still needed (`3+3`) or as given (`+0+0`). Throws BadFen.
FenFields parse_fen_fields(std::string_view fen, const FenForm& form);
std::string write_fen_fields(const FenFields& fields, int files, int ranks);

/// Throws "'x' is not a move number", for a field that cannot be what it should.
[[noreturn]] void refuse_field(std::string_view field, std::string_view what);

/// For Diagram::notes.
std::string checks_note(ChecksNeeded checks);

}  // namespace movetext::games

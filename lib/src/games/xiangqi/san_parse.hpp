#pragma once

#include <optional>
#include <string_view>

#include "games/verdicts.hpp"
#include "games/xiangqi/board.hpp"

namespace movetext::games::xiangqi {

/// Which of several like men on a file is meant.
enum class Place : std::uint8_t { unsaid, front, middle, rear, counted };

enum class Heading : std::uint8_t { to_point, forward = 1, backward = 2, sideways = 3 };

/// A move in any notation, as written and before any board is consulted.
struct Written {
    static constexpr std::int8_t unsaid = -1;

    std::optional<Kind> kind;  ///< coordinates name none
    Heading heading = Heading::to_point;
    Signs claimed = 0;

    // Coordinates and algebraic notation, counted from 0:
    std::int8_t from_file = unsaid;
    std::int8_t from_rank = unsaid;
    std::int8_t to = unsaid;
    bool bare_soldier = false;  ///< only the destination is written, so a soldier that goes straight on comes first

    // WXF and Chinese notation, in the mover's own numbers:
    Place place = Place::unsaid;
    std::int8_t ordinal = 0;  ///< from 1 at the front, if the place is counted
    std::int8_t own_file = unsaid;
    std::int8_t argument = 0;  ///< a distance or a file
};

/// Reads ICCS, WXF, Chinese or algebraic notation; `first_rank` is the number, 0 or 1, of Red's back rank.
/// It fills a fresh `written` in place, since copying one costs as much as reading it. False if the word is no move.
bool parse_move(std::string_view word, int first_rank, Written& written);

/// The kind that an upper-case letter stands for, in moves or in a FEN.
std::optional<Kind> lettered_kind(char letter);

/// The mover's men that the move may mean.
Points origins(const State& state, const Written& written);

/// Where the move would take the man; none if that is off the board or no move of its kind.
std::optional<Move> aimed(const State& state, const Written& written, Point from);

/// Those of `men` that share a file with another of them.
Points doubled(Points men);

/// A man's number among `men`, from 1: the files from the side's right, each from front to back.
int ordinal_among(Points men, Side side, Point man);

}  // namespace movetext::games::xiangqi

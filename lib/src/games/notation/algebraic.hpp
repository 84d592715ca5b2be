#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <array>
#include <string>

#include "games/variant.hpp"
#include "games/verdicts.hpp"

namespace movetext::games {

/// A move in any algebraic notation, as written and before any board is consulted. Files count from 0 for `a`;
/// ranks are the numbers written, 0 to 10.
struct Algebraic {
    enum class Form : std::uint8_t { ordinary, drop, short_castling, long_castling, pass };
    static constexpr int unsaid = -1;

    Form form = Form::ordinary;
    char piece = 0;      ///< an upper-case letter, or 0 if none is written; a figurine gives its English letter
    char promotion = 0;  ///< likewise
    int from_file = unsaid;
    int from_rank = unsaid;
    int to_file = unsaid;
    int to_rank = unsaid;
    Signs claimed = 0;

    bool full_origin() const { return from_file != unsaid && from_rank != unsaid; }
};

/// Reads SAN, long algebraic or coordinates on up to 12 files: `Nbxd7+`, `Ni1-h3`, `a9a10q`, `e8(Q)`, `♘f3`, `N@f3`,
/// `0-0`, `--`. `dialect` is an index into piece_languages(); its letters come back as English ones. In a dialect past
/// those, only castling and null moves are read.
std::optional<Algebraic> parse_algebraic(std::string_view word, int dialect = 0);

/// SAN's disambiguation: how much of its origin a move names, given where the other men stand that could make it.
struct LeastOrigin {
    bool file = false;
    bool rank = false;

    LeastOrigin(bool has_rivals, bool rival_on_file, bool rival_on_rank)
        : file{has_rivals && (!rival_on_file || rival_on_rank)}, rank{rival_on_file} {}

    /// That part of a square's name.
    std::string of(std::string_view square) const {
        return std::string{square.substr(0, file ? 1 : 0)}.append(rank ? square.substr(1) : "");
    }
};

struct PieceLanguage {
    std::string_view code;
    std::string_view name;
    std::array<std::string_view, 5> letters;  ///< king, queen, rook, bishop, knight
};

/// English first.
std::span<const PieceLanguage> piece_languages();

/// One dialect for each of piece_languages(), in the same order.
std::vector<Dialect> language_dialects();

}  // namespace movetext::games

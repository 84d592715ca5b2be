#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "games/draughts/board.hpp"
#include "games/draughts/movegen.hpp"
#include "text/strings.hpp"

// A move as it is written, and how it is matched with a capture.
namespace movetext::games::draughts {

/// A square as written: a number, or a file and a rank.
struct SquareName {
    static constexpr int no_file = -1;

    int file = no_file;  ///< from 0
    int number = 0;      ///< or the rank, from 1; below 100

    bool algebraic() const { return file != no_file; }
    Square on(const Board& board) const {
        return algebraic() ? board.lettered(file, number - 1) : board.numbered(number);
    }
    std::string text() const;
};

/// Why the board has no square of that name.
std::string why_no_square(const Board& board, SquareName name);

/// Takes `7`, `07` or `c3` from the front of `rest`.
inline std::optional<SquareName> take_square(std::string_view& rest) {
    SquareName name;
    std::size_t at = 0;
    const auto digit = [&] { return at < rest.size() && text::is_digit(rest[at]); };
    if (!rest.empty() && !digit()) {
        name.file = text::to_lower(rest[at++]) - 'a';
        if (name.file < 0 || name.file >= Board::most_files || !digit()) return std::nullopt;
    }
    if (!digit()) return std::nullopt;
    name.number = rest[at++] - '0';
    if (digit()) name.number = name.number * 10 + (rest[at++] - '0');
    rest.remove_prefix(at);
    return name;
}

inline bool is_separator(char c) {
    // A table, because a branch on whether the move is a capture could not be predicted.
    static constexpr auto separators = [] {
        std::array<bool, 256> table{};
        table['-'] = table['x'] = table['X'] = table[':'] = true;
        return table;
    }();
    return separators[static_cast<unsigned char>(c)];
}

/// Calls `visit` with each square of a word; false if the word is no move.
/// The separators are not kept: real files use each of them for captures and for plain moves.
template <class Visit>
bool each_square(std::string_view word, Visit&& visit) {
    for (int squares = 1; squares <= most_jumps; ++squares) {
        const auto name = take_square(word);
        if (!name || name->number == 0) return false;
        visit(*name);
        if (word.empty()) return squares > 1;
        if (is_separator(word[0])) {
            word.remove_prefix(1);
        } else if (!name->algebraic() || text::is_digit(word[0])) {
            return false;
        }
    }
    return false;
}

struct Ends {
    unsigned from = nowhere;
    unsigned to = nowhere;

    bool exist() const { return from != nowhere && to != nowhere; }
};

/// Nearly every move is two names of one or two characters with a separator between them.
[[gnu::always_inline]] inline Ends parse_ends(const Board& board, std::string_view word) {
    if (word.size() < 3) return {};
    const auto long_first = static_cast<std::size_t>(text::is_digit(word[1]));
    const std::size_t long_second = word.size() - 3 - long_first;
    if (long_second > 1 || !is_separator(word[1 + long_first])) return {};
    // Without a branch, as no pattern predicts which squares have one digit.
    const auto or_zero = [](char c, std::size_t wanted) { return static_cast<char>('0' ^ ((c ^ '0') & -wanted)); };
    return {board.named(or_zero(word[0], long_first), word[long_first]),
            board.named(or_zero(word[word.size() - 2], long_second), word.back())};
}

struct Written {
    int size = 0;
    std::array<Square, most_jumps> squares;  ///< only the first `size` are set; `nowhere` for one that does not exist

    /// False if the word is no move.
    bool parse(const Board& board, std::string_view word) {
        const Ends ends = parse_ends(board, word);
        if (!ends.exist()) return each_square(word, [&](SquareName name) { squares[size++] = name.on(board); });
        squares[size++] = static_cast<Square>(ends.from);
        squares[size++] = static_cast<Square>(ends.to);
        return true;
    }
    Square from() const { return squares[0]; }
    Square to() const { return squares[size - 1]; }
};

enum class Fit : std::uint8_t { none, abridged, complete };

/// Whether the route's piece may touch down on `square` after the given jump.
bool may_land(const Board& board, const Route& route, int jump, Square square);

/// Whether the squares between the first and the last lie, in order, on the route's first `jumps` landings.
bool passes(const Board& board, const Route& route, int jumps, const Written& written);

inline Fit fit(const Board& board, const Route& route, const Written& written) {
    if (route.move.from != written.from() || route.move.to != written.to()) return Fit::none;
    if (written.size > 2 && !passes(board, route, route.length - 1, written)) return Fit::none;
    return written.size == route.length + 1 ? Fit::complete : Fit::abridged;
}

}  // namespace movetext::games::draughts

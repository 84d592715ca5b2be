#pragma once

#include <any>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/variant.hpp"
#include "games/verdicts.hpp"
#include "record/finding.hpp"

// A game as plain data. All text is UTF-8, except `Game::source`.
namespace movetext::record {

/// A numeric annotation glyph. PGN stops at 255, but draughts programs go beyond it.
using Nag = std::uint16_t;

struct Tag {
    std::string name;
    std::string value;
};

struct Line;

/// What only some moves have.
struct Notes {
    std::vector<Nag> nags;
    std::vector<std::string> comments;  ///< with their [%commands], trimmed, and with single spaces
    std::vector<Line> variations;       ///< each replaces this move
    std::string set_up;                 ///< a FEN that replaces the position after this move
    std::string spelled;                ///< the move in the notation asked for, where that is not `san`
    std::string fen;                    ///< the position after the move, if asked for
    std::vector<std::string> captured;  ///< the squares, in games that list them
};

/// Most moves have no notes, so these stay out of line until someone writes one.
class OptionalNotes {
public:
    OptionalNotes() = default;
    OptionalNotes(const OptionalNotes& other);
    OptionalNotes(OptionalNotes&&) noexcept = default;
    OptionalNotes& operator=(const OptionalNotes& other) { return *this = OptionalNotes{other}; }
    OptionalNotes& operator=(OptionalNotes&&) noexcept = default;
    ~OptionalNotes() = default;

    const Notes& operator*() const;
    const Notes* operator->() const { return &**this; }
    explicit operator bool() const { return notes_ != nullptr; }
    Notes& edit();

private:
    std::unique_ptr<Notes> notes_;
};

struct Move {
    std::string san;    ///< in the game's standard notation; Position::play reads it
    std::string uci;    ///< in coordinates
    int half_move = 0;  ///< as Position::half_move() before the move
    games::Side side = games::Side::white;
    OptionalNotes notes;
};

struct Line {
    std::vector<std::string> comments;  ///< before the first move
    std::string set_up;                 ///< a FEN embedded before the first move
    std::vector<Move> moves;
    std::size_t followed_by = 0;  ///< for a variation: how many of its parent move's comments stand right after it
};

/// How the variant was chosen.
enum class Naming : std::uint8_t { tag, option, inferred };

struct Game {
    std::string_view source;   ///< the bytes as they were read; valid while the game is being handled
    std::uint64_t number = 0;  ///< in its file, from 1
    std::uint64_t line = 0;    ///< of its first character

    const games::Variant* variant = nullptr;  ///< null if the record names one that is unknown or unusable
    Naming naming = Naming::inferred;
    int dialect = 0;
    bool valid = true;
    bool replayed = true;    ///< false if only its tags were read
    bool oversized = false;  ///< it is past a limit, so it cannot be carried into any output
    bool closed = false;     ///< its text ends with a result
    std::size_t plies = 0;   ///< in the main line, up to its first error
    std::vector<Finding> findings;

    // The rest is filled as far as the reader's Detail asks; tags always are for a game with findings.
    std::vector<Tag> tags;  ///< in file order
    std::string result;     ///< the closing token, else the Result tag, else "*"
    std::string start_fen;  ///< in our own form; empty for the usual start, unless FENs were asked for
    std::string fen;        ///< after the main line
    std::optional<games::Ending> ending;
    Line main_line;
    std::string spelled_language;  ///< the code of the dialect that Notes::spelled is in, if it is not the usual one
    std::any memo;                 ///< for whoever inspects the game as it is read

    /// The first tag of this name, or else the first of this name in another letter case.
    const Tag* find_tag(std::string_view name) const;
    std::optional<std::string_view> tag(std::string_view name) const;
    void set_tag(std::string_view name, std::string value);
    /// The player's name, under the tag that the game uses for that side; empty if there is none.
    std::string_view player(games::Side side) const;
    /// `source` as UTF-8.
    std::string source_text() const;
};

inline const Notes& OptionalNotes::operator*() const {
    static const Notes none;
    return notes_ ? *notes_ : none;
}

inline Notes& OptionalNotes::edit() {
    if (!notes_) notes_ = std::make_unique_for_overwrite<Notes>();
    return *notes_;
}

}  // namespace movetext::record

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "movetext/position.hpp"
#include "movetext/value.hpp"

namespace movetext {

enum class Severity { error, warning, style };

struct Finding {
    Severity severity = Severity::error;
    std::string code;  ///< such as "illegal-move"
    std::string file;
    std::uint64_t game = 0;  ///< its number in the file, from 1; 0 if the finding is about no game
    std::uint64_t line = 0;
    std::uint64_t column = 0;
    std::string token;
    std::string message;
    std::vector<std::string> suggestions;
};

struct Tag {
    std::string name;
    std::string value;
};

struct Line;

struct Move {
    std::string san;  ///< in the game's standard notation
    std::string uci;  ///< in coordinates
    std::vector<int> nags;
    std::vector<std::string> comments;
    std::vector<Line> variations;  ///< each replaces this move
};

struct Line {
    std::vector<std::string> comments;  ///< before the first move
    std::vector<Move> moves;
    /// For a variation: how many comments of the move that it replaces are written before it. By default, all.
    std::size_t comments_before = SIZE_MAX;
};

/// A game that has been read or built, and replayed. It does not depend on its Reader, and copies are cheap.
/// A change that throws leaves the game as it was.
class Game {
public:
    /// A game without moves that starts from this position.
    explicit Game(const Position& start);

    std::string variant() const;
    bool valid() const;
    std::vector<Finding> findings() const;

    std::vector<Tag> tags() const;
    std::optional<std::string> tag(std::string_view name) const;
    /// Throws Error if the game is invalid, as that is written as it was read; if the name can be no tag's; or if
    /// the tag decides how the moves are read (FEN, Variant, GameType) or how the game ends (Result). It
    /// also throws if the game would pass a limit of size.
    void set_tag(std::string_view name, std::string_view value);
    /// Removes each tag of this name. It throws where set_tag() would.
    void remove_tag(std::string_view name);
    /// A tag or a fact of the game, typed as in a Table.
    Value field(std::string_view name) const;

    /// Throws Error if the game's rules or its FEN are unusable.
    Position start() const;
    /// A copy of the tree; a Cursor makes none. In an invalid game, the moves and the FEN reach up to the first error.
    Line main_line() const;
    /// Replaces the tree. A move is read from its `san`, or else from its `uci`. If the moves of the main line change,
    /// the result becomes what the last position decides, or `*`. Throws Error at a move that is refused, and if the
    /// game is invalid or sets up a new position on its way, as a Line would not hold all of it.
    void set_main_line(const Line& line);
    std::size_t plies() const;
    std::string fen() const;
    std::string result() const;
    /// Throws Error if this is no result in its kind of game, and for the same games as set_main_line().
    void set_result(std::string_view result);
    /// The text as it was read, until the moves or the result are set.
    std::string source() const;

private:
    friend struct Access;
    struct State;
    Game() = default;
    std::shared_ptr<const State> state_;
};

}  // namespace movetext

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
};

/// A game that has been read and replayed. It does not depend on its Reader.
class Game {
public:
    std::string variant() const;
    bool valid() const;
    std::vector<Finding> findings() const;

    std::vector<Tag> tags() const;
    std::optional<std::string> tag(std::string_view name) const;
    /// Throws Error if the game is invalid, as that is written as it was read; if the name can be no tag's; or if
    /// the tag decides how the moves are read (FEN, Variant, GameType) or how the game ends (Result).
    void set_tag(std::string_view name, std::string_view value);

    /// A copy of the tree. In an invalid game, the moves and the FEN reach up to the first error.
    Line main_line() const;
    std::size_t plies() const;
    std::string fen() const;
    std::string result() const;
    /// The text as it was read.
    std::string source() const;

private:
    friend struct Access;
    struct State;
    Game() = default;
    std::shared_ptr<const State> state_;
};

}  // namespace movetext

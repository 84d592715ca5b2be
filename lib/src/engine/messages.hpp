#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// What a UCI engine says, line by line.
namespace movetext::engine {

struct Score {
    bool mate = false;
    int value = 0;  ///< centipawns, or moves to mate; positive is good

    Score operator-() const { return {mate, -value}; }
    friend bool operator==(Score, Score) = default;
};

struct Name {
    std::string text;
};

/// An option that the engine offers.
struct Offer {
    std::string name;
    std::string type;                   ///< check, spin, combo, button or string
    std::optional<std::int64_t> least;  ///< of a spin
    std::optional<std::int64_t> most;
    std::vector<std::string> choices;  ///< of a combo
};

struct Info {
    std::int64_t depth = 0;
    std::int64_t nodes = 0;
    std::int64_t rank = 1;       ///< under MultiPV; 1 is the best line
    std::optional<Score> score;  ///< for the side to move
    bool bound = false;          ///< the score is only a lower or an upper bound
    std::vector<std::string> line;
    std::string remark;  ///< the free text after `string`
};

struct BestMove {
    std::string move;  ///< empty if the engine says that there is none
};

struct UciOk {};
struct ReadyOk {};
struct Unknown {};

using Message = std::variant<Unknown, Name, Offer, UciOk, ReadyOk, Info, BestMove>;

/// Takes any bytes. As the protocol asks, white space is free and unknown words are passed over.
Message parse_message(std::string_view line);

/// A whole number with an optional sign, and nothing round it.
std::optional<std::int64_t> parse_integer(std::string_view word);

}  // namespace movetext::engine

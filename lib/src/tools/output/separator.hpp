#pragma once

#include <string>
#include <string_view>

#include "reader/game_reader.hpp"
#include "tools/context.hpp"

namespace movetext::tools {

/// What a stretch of output is. No text can change where a sealed game ends.
enum class Part : char { text, open_game, sealed_game };

inline Part part_of(const record::Game& game) {
    return game.sealed ? Part::sealed_game : Part::open_game;
}

/// Keeps each game of an output to itself, when games are changed, dropped or moved. One without a closing result
/// would run into what follows, and one without tags would take the comments before it.
class GameSeparator {
public:
    explicit GameSeparator(const Context& context) : reader_{context.catalog, context.reading} {}

    /// Hears of all that is written.
    void follow(std::string_view text, Part part);
    /// The least that has to stand before `next`, which is more than blanks. It `is_stranger` if it did not follow the
    /// last text in its file.
    std::string before(std::string_view next, Part part, bool is_stranger);

private:
    /// How the text so far is read, if `between` and `next` follow it.
    struct Joint {
        bool runs_on = false;                       ///< a game reaches into `next`
        bool opens_game = false;                    ///< one begins where `next` does
        std::size_t last_game = std::string::npos;  ///< where in the tail the last game before `next` begins
    };

    Joint read_joint(std::string_view between, std::string_view next);
    std::string closing_before(std::string_view next, bool is_stranger);

    reader::GameReader reader_;
    std::string tail_;  ///< since the last sealed game, or from the start of a later one
    std::size_t gap_bytes_ = 0;
    bool ends_line_ = true;
};

}  // namespace movetext::tools

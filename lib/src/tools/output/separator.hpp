#pragma once

#include <string>
#include <string_view>

#include "reader/game_reader.hpp"
#include "tools/context.hpp"

namespace movetext::tools {

/// Keeps a game that has no closing result from running into text that did not follow it in its file.
class GameSeparator {
public:
    explicit GameSeparator(const Context& context) : reader_{context.catalog, context.reading} {}

    /// Hears of all that is written.
    void follow(std::string_view text, bool is_game);
    /// The least that has to stand before `next`.
    std::string before(std::string_view next);
    /// Whether the last game ends before `next`, with this text between them.
    bool parts(std::string_view between, std::string_view next);

private:
    reader::GameReader reader_;
    std::string since_game_;  ///< the last game, and the text behind it
    bool ends_line_ = true;
};

}  // namespace movetext::tools

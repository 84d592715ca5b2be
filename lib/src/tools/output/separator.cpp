#include "tools/output/separator.hpp"

#include "syntax/comments.hpp"

namespace movetext::tools {

void GameSeparator::follow(std::string_view text, bool is_game) {
    constexpr std::size_t longest_gap = 1 << 20;
    if (is_game) since_game_.clear();
    if (is_game || (!since_game_.empty() && since_game_.size() < longest_gap)) since_game_ += text;
    if (!text.empty()) ends_line_ = text.ends_with('\n') || text.ends_with('\r');
}

std::string GameSeparator::before(std::string_view next) {
    std::string line_end = ends_line_ ? "" : "\n\n";
    if (since_game_.empty()) return line_end;
    record::Game game;
    reader_.read(since_game_, game);
    // An invalid game may have a comment open, which a brace in any later game would close.
    if (game.valid || game.sealed) {
        if (parts(line_end, next)) return line_end;
        if (std::string closing = line_end + game.result + "\n\n"; parts(closing, next)) return closing;
    }
    return line_end.append(syntax::end_of_game_line).append("\n\n");
}

bool GameSeparator::parts(std::string_view between, std::string_view next) {
    const std::string joined = (since_game_ + std::string{between}).append(next);
    return reader_.skip(joined, 0).end <= joined.size() - next.size();
}

}  // namespace movetext::tools

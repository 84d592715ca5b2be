#include "tools/output/seams.hpp"

namespace movetext::tools {

void Seams::follow(std::string_view text, bool is_game) {
    constexpr std::size_t longest_gap = 1 << 20;
    if (is_game) since_game_.clear();
    if (is_game || (!since_game_.empty() && since_game_.size() < longest_gap)) since_game_ += text;
    if (!text.empty()) ends_line_ = text.ends_with('\n') || text.ends_with('\r');
}

std::string Seams::before(std::string_view next) {
    std::string line_end = ends_line_ ? "" : "\n\n";
    if (since_game_.empty() || parts(line_end, next)) return line_end;
    record::Game game;
    reader_.read(since_game_, game);
    if (std::string closing = line_end + game.result + "\n\n"; parts(closing, next)) return closing;
    // Within a comment or variation that was never closed, only a tag ends the game.
    return line_end + "\n[Event \"?\"]\n";
}

bool Seams::parts(std::string_view seam, std::string_view next) {
    const std::string joined = (since_game_ + std::string{seam}).append(next);
    return reader_.skip(joined, 0).end <= joined.size() - next.size();
}

}  // namespace movetext::tools

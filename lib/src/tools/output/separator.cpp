#include "tools/output/separator.hpp"

#include "syntax/characters.hpp"
#include "syntax/comments.hpp"
#include "syntax/gaps.hpp"
#include "syntax/tags.hpp"
#include "text/scan.hpp"
#include "tools/output/game_text.hpp"

namespace movetext::tools {

void GameSeparator::follow(std::string_view text, Part part) {
    constexpr std::size_t longest_gap = 1 << 20;
    if (text.empty()) return;
    if (part != Part::text || gap_bytes_ > longest_gap) {
        tail_.clear();
        gap_bytes_ = 0;
    }
    if (part != Part::sealed_game) tail_ += text;
    if (part == Part::text) gap_bytes_ += text.size();
    ends_line_ = text.ends_with('\n') || text.ends_with('\r');
}

std::string GameSeparator::before(std::string_view next, Part part, bool is_stranger) {
    std::string closing = closing_before(next, is_stranger);
    if (part == Part::text || syntax::opens_tag(next, 0) || read_joint(closing, next).opens_game) return closing;
    const std::string tag = std::string{empty_tag} + "\n\n";
    return closing_before(tag + std::string{next}, is_stranger) + tag;
}

std::string GameSeparator::closing_before(std::string_view next, bool is_stranger) {
    const std::string line_end = ends_line_ ? "" : "\n\n";
    const std::string_view words = next.substr(syntax::skip_blanks(next, 0));
    std::string least = is_stranger && !text::is_line_end(next.front()) ? line_end : "";
    if (syntax::skip_blanks(tail_, 0) == tail_.size()) return tail_.empty() || words.starts_with('%') ? least : "";
    const Joint joint = read_joint(least, next);
    if (joint.last_game == std::string::npos || words.starts_with(syntax::end_of_game_line)) return least;

    const std::string_view last = std::string_view{tail_}.substr(joint.last_game);
    record::Game game;
    reader_.read(last, game);
    // A brace in any later game would close a comment that is left open.
    const bool open_comment = !game.valid && last.find('}', last.rfind('{')) == std::string_view::npos &&
                              last.find(syntax::end_of_game_line, last.rfind('{')) == std::string_view::npos &&
                              last.find('{') != std::string_view::npos;
    if (!joint.runs_on && !(is_stranger && open_comment)) return least;
    if (std::string result = line_end + game.result + "\n\n"; game.valid && !read_joint(result, next).runs_on)
        return result;
    return line_end + std::string{syntax::end_of_game_line} + "\n\n";
}

GameSeparator::Joint GameSeparator::read_joint(std::string_view between, std::string_view next) {
    const std::string joined = (tail_ + std::string{between}).append(next);
    const std::size_t border = joined.size() - next.size();
    Joint joint;
    for (std::size_t at = 0; !joint.runs_on;) {
        at = syntax::read_gap(joined, at).next_game;
        joint.opens_game = at == border;
        if (at >= tail_.size()) break;
        joint.last_game = at;
        at = reader_.skip(joined, at).end;
        joint.runs_on = at > border;
    }
    return joint;
}

}  // namespace movetext::tools

#include "tools/repair/remarks.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace movetext::repair {

std::string remark(std::string_view words) {
    std::string comment = "{repaired:";
    for (const std::string_view word : text::words(words)) (comment += ' ') += word;
    std::replace(comment.begin() + 1, comment.end(), '{', '(');
    std::replace(comment.begin(), comment.end(), '}', ')');
    return comment + '}';
}

void remark_after(std::size_t at, std::string_view words, record::Edits& edits) {
    const std::string_view text = edits.original();
    // A star behind a draughts move marks it as forced; behind a comment it would end the game.
    at = std::min(text.find_first_not_of("!?*", at), text.size());
    const bool parted = at == text.size() || text::is_space(text[at]) || text[at] == ')';
    edits.insert(at, " " + remark(words) + (parted ? "" : " "));
}

}  // namespace movetext::repair

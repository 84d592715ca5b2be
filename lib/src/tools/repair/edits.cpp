#include "tools/repair/edits.hpp"

#include <algorithm>
#include <iterator>

#include "syntax/characters.hpp"
#include "text/strings.hpp"

namespace movetext::repair {

void Edits::replace(text::Span span, std::string with) {
    const std::string_view old = span.in(text_);
    std::copy_if(old.begin(), old.end(), std::back_inserter(with), text::is_line_end);
    const auto later = std::upper_bound(edits_.begin(), edits_.end(), span.begin,
                                        [](std::size_t at, const Edit& edit) { return at < edit.span.begin; });
    edits_.insert(later, {span, std::move(with)});
}

void Edits::remove(text::Span span) {
    const char before = span.begin == 0 ? '\n' : text_[span.begin - 1];
    const char after = syntax::byte_at(text_, span.end);
    const bool opens = text::is_space(before) || before == '(';
    const bool closes = text::is_space(after) || after == ')' || span.end == text_.size();
    if (opens && after == ' ') {
        ++span.end;
    } else if (before == ' ' && closes) {
        --span.begin;
    }
    replace(span, opens || closes || before == '.' ? "" : " ");
}

void Edits::remark_after(std::size_t at, std::string_view words) {
    // A star behind a draughts move marks it as forced; behind a comment it would end the game.
    at = std::min(text_.find_first_not_of("!?*", at), text_.size());
    const bool parted = at == text_.size() || text::is_space(text_[at]) || text_[at] == ')';
    insert(at, " " + remark(words) + (parted ? "" : " "));
}

std::string Edits::applied() const {
    std::string result;
    std::size_t done = 0;
    for (const Edit& edit : edits_) {
        if (edit.span.begin > done) result += text::Span{done, edit.span.begin}.in(text_);
        result += edit.with;
        done = std::max(done, edit.span.end);
    }
    return result += text_.substr(done);
}

std::string remark(std::string_view words) {
    std::string comment = "{repaired:";
    for (const std::string_view word : text::words(words)) (comment += ' ') += word;
    std::replace(comment.begin() + 1, comment.end(), '{', '(');
    std::replace(comment.begin(), comment.end(), '}', ')');
    return comment + '}';
}

}  // namespace movetext::repair

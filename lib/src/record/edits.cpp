#include "record/edits.hpp"

#include <algorithm>
#include <iterator>

#include "text/strings.hpp"

namespace movetext::record {

void Edits::replace(text::Span span, std::string with) {
    const std::string_view old = span.in(text_);
    if (line_ends_ == LineEnds::kept) std::copy_if(old.begin(), old.end(), std::back_inserter(with), text::is_line_end);
    const auto later = std::upper_bound(edits_.begin(), edits_.end(), span.begin,
                                        [](std::size_t at, const Edit& edit) { return at < edit.span.begin; });
    edits_.insert(later, {span, std::move(with)});
}

void Edits::remove(text::Span span) {
    const char before = span.begin == 0 ? '\n' : text_[span.begin - 1];
    const char after = span.end < text_.size() ? text_[span.end] : '\n';
    const bool opens = text::is_space(before) || before == '(';
    const bool closes = text::is_space(after) || after == ')';
    if (opens && after == ' ') {
        ++span.end;
    } else if (before == ' ' && closes) {
        --span.begin;
    }
    replace(span, opens || closes || before == '.' ? "" : " ");
}

std::string Edits::applied() const {
    std::string result;
    std::size_t most = text_.size();
    for (const Edit& edit : edits_) most += edit.with.size();
    result.reserve(most);
    std::size_t done = 0;
    for (const Edit& edit : edits_) {
        if (edit.span.begin > done) result += text::Span{done, edit.span.begin}.in(text_);
        result += edit.with;
        done = std::max(done, edit.span.end);
    }
    result += text_.substr(done);
    return result;
}

}  // namespace movetext::record

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace movetext::repair {

/// Changes to one text, which must not overlap. They neither add nor remove a line, so line numbers stay true.
class Edits {
public:
    explicit Edits(std::string_view text) : text_{text} {}

    void replace(text::Span span, std::string with);
    void insert(std::size_t at, std::string words) { replace({at, at}, std::move(words)); }
    /// Takes a space along, so as not to leave two.
    void remove(text::Span span);
    /// Adds a comment after the move that ends at `at`, and after any `!` or `?` that belongs to it.
    void remark_after(std::size_t at, std::string_view words);

    bool empty() const { return edits_.empty(); }
    std::string applied() const;

private:
    struct Edit {
        text::Span span;
        std::string with;
    };

    std::string_view text_;
    std::vector<Edit> edits_;
};

/// The comment that records a change.
std::string remark(std::string_view words);

}  // namespace movetext::repair

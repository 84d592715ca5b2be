#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace movetext::record {

/// Changes to a game's text, made at the spans of its tags, nodes and findings. All other text stays byte for byte.
/// The spans must not overlap.
class Edits {
public:
    /// With `kept`, the line ends in a replaced span stay, so that every line keeps its number.
    enum class LineEnds : std::uint8_t { replaced, kept };

    explicit Edits(std::string_view text, LineEnds line_ends = LineEnds::replaced)
        : text_{text}, line_ends_{line_ends} {}

    void replace(text::Span span, std::string with);
    void insert(std::size_t at, std::string words) { replace({at, at}, std::move(words)); }
    /// Removes a word of the movetext, and takes a space along so as not to leave two.
    void remove(text::Span span);

    bool empty() const { return edits_.empty(); }
    std::string_view original() const { return text_; }
    std::string applied() const;

private:
    struct Edit {
        text::Span span;
        std::string with;
    };

    std::string_view text_;
    LineEnds line_ends_;
    std::vector<Edit> edits_;
};

}  // namespace movetext::record

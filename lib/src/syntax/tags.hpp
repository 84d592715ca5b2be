#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace movetext::syntax {

/// A tag as it was written. It borrows from the text.
struct WrittenTag {
    enum class Form : std::uint8_t {
        standard,
        loose,   ///< odd spaces, curly quotes, or a quote or backslash that was not escaped
        broken,  ///< a quote or bracket is missing, the value runs over a line end, or other text follows
    };

    text::Span span;
    std::string_view name;
    std::string_view raw;  ///< the value, with its escapes
    Form form = Form::standard;
    bool repeated = false;  ///< an earlier tag of this game has the same name

    /// The value, in the encoding of the text.
    std::string value() const;
};

/// The tags of one game.
struct TagBlock {
    std::vector<WrittenTag> tags;      ///< no more than one past the limit
    std::vector<text::Span> comments;  ///< that stand between tags
    std::size_t end = 0;               ///< of the last tag

    /// Reads from `at`, where a game begins; it need have no tags.
    void read(std::string_view text, std::size_t at);
    const WrittenTag* find(std::string_view name) const;
};

/// `[`, a name and a quote: a tag wherever it stands.
bool opens_quoted_tag(std::string_view text, std::size_t at);

/// `[` and a name: a tag where one is expected.
bool opens_tag(std::string_view text, std::size_t at);

/// Whether a tag of this name would be read back under it.
bool is_tag_name(std::string_view name);

}  // namespace movetext::syntax

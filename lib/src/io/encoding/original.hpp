#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/encoding/encoding.hpp"
#include "text/span.hpp"

namespace movetext::io {

/// The way back from a piece of decoded text to the bytes of its file. They are opening(), and then bytes() of each
/// part of the text in turn.
class Original {
public:
    Original(std::string_view text, std::span<const Stretch> stretches) : text_{text}, stretches_{stretches} {}

    /// A byte order mark, if the text had one.
    std::string opening() const { return marks_at(0); }
    /// Throws Error for the rare character that decodes but does not encode.
    std::string bytes(text::Span part) const;
    /// The bytes for other text in the place of `part`; nothing if the encoding lacks one of its characters.
    std::optional<std::string> bytes(text::Span part, std::string_view changed) const;

    /// Empty where the bytes are unchanged.
    std::string encoding_at(std::size_t offset) const;

private:
    std::span<const Stretch> stretches_after(std::size_t offset) const;
    std::string marks_at(std::size_t offset) const;

    std::string_view text_;
    std::span<const Stretch> stretches_;
};

}  // namespace movetext::io

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/source.hpp"

namespace movetext::io {

/// Whether `name` can be given as an input's encoding.
bool is_known_encoding(const std::string& name);

/// The iconv name by which to decode a stream that opens with `head`; empty if its bytes are to pass unchanged.
/// `asked` overrides detection unless it is empty.
std::string choose_encoding(std::string_view head, const std::string& asked);

/// U+FEFF in UTF-16 or UTF-32; empty for any other encoding.
std::string_view byte_order_mark(std::string_view encoding);

/// Stands in the text for bytes that mean nothing in their encoding.
inline constexpr std::string_view lost_character = "\uFFFD";

/// The first place where decoding had to write a lost_character.
struct Loss {
    std::uint64_t offset = 0;  ///< in the decoded text
    std::string encoding;
};

/// Decodes to UTF-8, and sets `loss` before it gives the text there. Throws Error if the encoding is unknown.
std::unique_ptr<Source> utf8_source(std::unique_ptr<Source> source, const std::string& encoding,
                                    std::shared_ptr<std::optional<Loss>> loss);

/// The way back, to a Document's encoding; an empty one changes nothing. Adds no byte order mark.
/// Throws Error for a character that the encoding lacks.
std::string encode(std::string_view utf8, const std::string& encoding);

}  // namespace movetext::io

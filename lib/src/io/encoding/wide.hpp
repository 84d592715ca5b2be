#pragma once

#include <optional>
#include <string_view>

// UTF-16 and UTF-32, and where they begin and end in a file that was joined from several.
namespace movetext::io {

struct WideStart {
    std::string_view encoding;
    std::string_view mark;  ///< the first bytes, which are no text
};

/// So many bytes show whether wide text begins or ends.
inline constexpr std::size_t wide_evidence = 512;

/// U+FEFF in UTF-16 or UTF-32; empty for any other encoding.
std::string_view byte_order_mark(std::string_view encoding);

/// The wide text with which a file opens, if it does.
std::optional<WideStart> wide_opening(std::string_view head);

/// The wide text that begins with `bytes`, if it does, after narrow text that ended in `previous`.
std::optional<WideStart> wide_sequel(std::string_view bytes, char previous);

/// Where narrow text or the other byte order takes over from wide text, if that is before `limit`.
std::optional<std::size_t> end_of_wide(std::string_view bytes, std::string_view encoding, std::size_t limit);

}  // namespace movetext::io

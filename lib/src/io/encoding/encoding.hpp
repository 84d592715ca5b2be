#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace movetext::io {

/// Stands in the text for bytes that mean nothing in their encoding.
inline constexpr std::string_view lost_character = "\uFFFD";

/// The first place where decoding had to write a lost_character.
struct Loss {
    std::uint64_t offset = 0;  ///< in the decoded text
    std::string encoding;
};

/// Text that was read in one encoding. It reaches to the next stretch.
struct Stretch {
    std::uint64_t offset = 0;  ///< in the decoded text
    std::string encoding;      ///< the iconv name; empty if the bytes are unchanged, and so UTF-8 or Windows-1252
    std::string_view mark;     ///< bytes before it that the text leaves out, such as a byte order mark
    bool guessed = false;
};

/// What decoding has met so far. It hears of each thing before the text concerned is given, perhaps on another thread.
class Decoding {
public:
    void add(Stretch stretch);
    void add(Loss loss);

    /// The stretches of the next `size` bytes of text, with offsets from `begin`. Before the first stretch, the bytes
    /// are unchanged.
    std::vector<Stretch> take_stretches(std::uint64_t begin, std::size_t size, bool last);
    /// The first loss, if it lies before `end`.
    std::optional<Loss> loss_before(std::uint64_t end) const;

private:
    mutable std::mutex mutex_;
    std::vector<Stretch> stretches_;
    std::optional<Loss> loss_;
};

/// The iconv name for what a user calls an encoding; empty for UTF-8. The `head` of the text settles a byte order.
std::string iconv_name(const std::string& asked, std::string_view head);

/// The way back from UTF-8; an empty encoding changes nothing. Gives nothing if the encoding lacks a character.
/// A lost_character becomes '?' where there is none.
std::optional<std::string> encode(std::string_view utf8, const std::string& encoding);

}  // namespace movetext::io

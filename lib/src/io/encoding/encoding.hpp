#pragma once

#include <iconv.h>

#include <optional>
#include <string>
#include <string_view>

// Encodings are named as iconv names them. An empty name stands for UTF-8, which needs no conversion.
namespace movetext::io {

/// Stands in the text for bytes that mean nothing in their encoding.
inline constexpr std::string_view lost_character = "\uFFFD";
/// It includes Latin-1, which the PGN standard prescribes.
inline constexpr std::string_view western = "Windows-1252";

/// Turns text from one encoding into another.
class Converter {
public:
    /// Throws Error if an encoding is unknown.
    Converter(const std::string& from, const std::string& to);
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() { ::iconv_close(state_); }

    /// Appends to `out`, with `substitute` for what cannot be converted, and says whether that was not needed. Unless
    /// the input is `whole`, an unfinished character at its end stays in it.
    bool convert(std::string_view& input, bool whole, std::string_view substitute, std::string& out);

private:
    iconv_t state_;
    std::size_t unit_;  ///< the bytes to step over at a fault
};

/// Nothing if the encoding lacks a character. A lost_character becomes '?'.
std::optional<std::string> encode(std::string_view utf8, const std::string& encoding);

/// UTF-16 or UTF-32, if the bytes open with its byte order mark; otherwise empty.
std::string_view wide_encoding(std::string_view bytes);
/// The iconv name for what a user or uchardet calls an encoding. The `head` of the text settles a byte order.
std::string iconv_name(const std::string& name, std::string_view head = {});

/// UTF-8, with at most a few stray bytes, which are read as Windows-1252.
bool is_mostly_utf8(std::string_view bytes);

/// The text from which uchardet names an input's encoding.
class EncodingSample {
public:
    /// So much of an input is looked at, from its first text that is not UTF-8.
    static constexpr std::size_t reach = 4 << 20;

    /// Keeps the lines that are not UTF-8, until there are enough.
    void add(std::string_view bytes);
    bool empty() const { return lines_.empty(); }
    bool is_full() const { return lines_.size() >= 16 << 10; }

    struct Verdict {
        std::string encoding;
        bool guessed = false;  ///< the text is too short to be sure
    };
    Verdict verdict() const;

private:
    std::string lines_;
};

}  // namespace movetext::io

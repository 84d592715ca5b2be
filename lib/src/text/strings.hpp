#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// ASCII helpers that ignore the locale.
namespace movetext::text {

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool is_letter(char c) {
    return is_upper(c) || is_lower(c);
}
constexpr bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}
constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr char to_lower(char c) {
    return is_upper(c) ? static_cast<char>(c + ('a' - 'A')) : c;
}
constexpr char to_upper(char c) {
    return is_lower(c) ? static_cast<char>(c - ('a' - 'A')) : c;
}

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
    if (a.size() != b.size()) return false;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (to_lower(a[i]) != to_lower(b[i])) return false;
    }
    return true;
}

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

/// The value of one to nine digits, with nothing round them.
constexpr std::optional<int> parse_count(std::string_view digits) {
    if (digits.empty() || digits.size() > 9) return std::nullopt;
    int value = 0;
    for (const char c : digits) {
        if (!is_digit(c)) return std::nullopt;
        value = value * 10 + (c - '0');
    }
    return value;
}

/// A number of this type, with nothing round it.
template <class Number>
std::optional<Number> parse_as(std::string_view word) {
    Number number{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc{} && end == word.data() + word.size() ? std::optional{number} : std::nullopt;
}

/// A decimal number, perhaps with a sign, and with nothing round it.
std::optional<double> parse_number(std::string_view word);

std::string lower_case(std::string_view text);

/// Every field, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

/// LF, CRLF and CR each end a line.
std::vector<std::string_view> split_lines(std::string_view text);

/// The runs between white space.
std::vector<std::string_view> words(std::string_view text);

std::string join(const std::vector<std::string>& items, std::string_view separator);

/// The words in lines of at most `width` bytes, with no line end after the last.
std::string wrapped(std::string_view text, std::size_t width);

/// "1 game", "2,048 games".
std::string counted(std::uint64_t count, std::string_view noun);

/// "2,048".
std::string with_commas(std::uint64_t count);

/// "a", "a or b", "a, b or c".
std::string list_in_words(const std::vector<std::string>& items, std::string_view conjunction);

}  // namespace movetext::text

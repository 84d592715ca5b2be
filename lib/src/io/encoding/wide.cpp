#include "io/encoding/wide.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::io {
namespace {

using namespace std::string_view_literals;

// UTF-32LE's mark begins with UTF-16LE's, so it is tried first.
constexpr std::array<WideStart, 4> marked_starts{{
    {"UTF-32LE", "\xFF\xFE\0\0"sv},
    {"UTF-32BE", "\0\0\xFE\xFF"sv},
    {"UTF-16LE", "\xFF\xFE"},
    {"UTF-16BE", "\xFE\xFF"},
}};

std::optional<WideStart> marked_start(std::string_view bytes) {
    for (const WideStart& start : marked_starts) {
        if (bytes.starts_with(start.mark)) return start;
    }
    return std::nullopt;
}

/// Unmarked UTF-16 shows by its ASCII characters, each of which has a zero byte on the same side.
std::string_view unmarked_utf16(std::string_view head) {
    const auto is_text = [](char c) { return text::is_space(c) || (c >= ' ' && c <= '~'); };
    if (head.find('\0') == std::string_view::npos) return {};
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t i = 0; i + 1 < head.size(); i += 2) {
        if (head[i] == 0 && head[i + 1] == 0) return {};
        if (is_text(head[i]) && head[i + 1] == 0) ++little;
        if (head[i] == 0 && is_text(head[i + 1])) ++big;
    }
    if (std::max(little, big) <= head.size() / 8) return {};
    return little > big ? "UTF-16LE" : "UTF-16BE";
}

bool opens_narrow_game(std::string_view line) {
    if (line.starts_with(text::byte_order_mark)) line.remove_prefix(text::byte_order_mark.size());
    line = text::trim(line);
    if (line.starts_with("1.")) return line.size() > 3;
    if (!line.starts_with('[') && !line.starts_with('{')) return false;
    if (line.starts_with("{\"format\"") || line.starts_with("[{\"")) return true;
    const auto name =
        static_cast<std::size_t>(std::find_if_not(line.begin() + 1, line.end(), text::is_letter) - line.begin());
    return name > 3 && line.substr(name).starts_with(" \"");
}

/// Two ASCII bytes also make one Chinese character of UTF-16, so only the opening of a game counts.
bool is_narrow(std::string_view bytes) {
    bytes = bytes.substr(0, wide_evidence);
    bytes = bytes.substr(0, bytes.find('\0'));
    while (!opens_narrow_game(bytes)) {
        const std::size_t line_end = bytes.find('\n');
        if (line_end == std::string_view::npos) return false;
        bytes.remove_prefix(line_end + 1);
    }
    return true;
}

}  // namespace

std::string_view byte_order_mark(std::string_view encoding) {
    for (const WideStart& start : marked_starts) {
        if (start.encoding == encoding) return start.mark;
    }
    return {};
}

std::optional<WideStart> wide_opening(std::string_view head) {
    if (const auto start = marked_start(head)) return start;
    const std::string_view encoding = unmarked_utf16(head.substr(0, wide_evidence));
    return encoding.empty() || is_narrow(head) ? std::nullopt : std::optional{WideStart{encoding}};
}

std::optional<WideStart> wide_sequel(std::string_view bytes, char previous) {
    constexpr std::size_t shortest_game = 12;
    bytes = bytes.substr(0, 4 * shortest_game);
    if (bytes.size() < shortest_game) return std::nullopt;
    // A mark is also two Cyrillic letters, but no zero byte follows those.
    if (const auto start = marked_start(bytes)) return bytes.find('\0') < bytes.size() ? start : std::nullopt;
    if (bytes[0] != 0 || unmarked_utf16(bytes) != "UTF-16BE") return std::nullopt;
    // A zero within a line is the second half of a character whose first half has passed for ASCII.
    return previous == '\n' || previous == 0 ? WideStart{"UTF-16BE"} : WideStart{"UTF-16LE", "\0"sv};
}

std::optional<std::size_t> end_of_wide(std::string_view bytes, std::string_view encoding, std::size_t limit) {
    const std::string_view mark = byte_order_mark(encoding);
    const std::size_t unit = mark.size();
    for (std::size_t at = 0; at < limit && at + unit <= bytes.size(); at += unit) {
        if (bytes[at] == 0 || bytes[at + 1] == 0) continue;
        const std::string_view rest = bytes.substr(at);
        if (const auto start = marked_start(rest); start && start->mark != mark && unit == 2) return at;
        const bool after_ascii = at == 0 || bytes[at - 1] == 0 || bytes[at - 2] == 0;
        if (after_ascii && !rest.starts_with(mark) && is_narrow(rest)) return at;
    }
    return std::nullopt;
}

}  // namespace movetext::io

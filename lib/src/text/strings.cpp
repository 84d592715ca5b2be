#include "text/strings.hpp"

#include <algorithm>
#include <charconv>

#include "text/scan.hpp"

namespace movetext::text {

std::optional<double> parse_number(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    if (word.empty() || !is_digit(word.back())) return std::nullopt;
    double number = 0;
    const char* const end = word.data() + word.size();
    const auto read = std::from_chars(word.data(), end, number, std::chars_format::fixed);
    return read.ec == std::errc{} && read.ptr == end ? std::optional{number} : std::nullopt;
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) c = to_lower(c);
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> fields;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
        fields.push_back(text.substr(0, end));
    }
    fields.push_back(text);
    return fields;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        text.remove_prefix(lines.emplace_back(text.substr(0, find_line_end(text, 0))).size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t begin = at;
        while (at < text.size() && !is_space(text[at])) ++at;
        if (at > begin) found.push_back(text.substr(begin, at - begin));
    }
    return found;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
    std::string joined;
    for (const std::string& item : items) {
        if (&item != items.data()) joined += separator;
        joined += item;
    }
    return joined;
}

std::string wrapped(std::string_view text, std::size_t width) {
    std::string lines;
    std::size_t line_start = 0;
    for (const std::string_view word : words(text)) {
        if (!lines.empty()) lines += lines.size() - line_start + word.size() < width ? ' ' : '\n';
        if (lines.ends_with('\n')) line_start = lines.size();
        lines += word;
    }
    return lines;
}

std::string with_commas(std::uint64_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, 1, ',');
    return digits;
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return with_commas(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string list_in_words(const std::vector<std::string>& items, std::string_view conjunction) {
    if (items.size() < 2) return join(items, "");
    return join({items.begin(), items.end() - 1}, ", ") + " " + std::string{conjunction} + " " + items.back();
}

}  // namespace movetext::text

#include "tools/filter/split_names.hpp"

#include <fmt/format.h>

#include "query/people/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::tools {
namespace {

/// Beyond ASCII, this leaves out controls, spaces and the marks of direction.
bool suits_file_name(char32_t code) {
    if (code >= 0x80) return code >= 0xC0 && (code < 0x2000 || code > 0x206F) && code != 0x3000 && code != 0xFEFF;
    const auto byte = static_cast<char>(code);
    return text::is_letter(byte) || text::is_digit(byte) || byte == '-' || byte == '.';
}

/// Windows takes these for devices, whatever follows a dot.
bool names_device(std::string_view name) {
    const std::string stem = text::lower_case(name.substr(0, name.find('.')));
    if (stem == "con" || stem == "prn" || stem == "aux" || stem == "nul") return true;
    return stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && text::is_digit(stem[3]);
}

std::string plain_file_name(std::string_view value) {
    constexpr std::size_t most_bytes = 120;
    std::string name;
    while (!value.empty() && name.size() < most_bytes) {
        const auto [code, size] = text::first_character(value);
        value.remove_prefix(size);
        if (suits_file_name(code)) {
            text::append_utf8(code, name);
        } else if (!name.ends_with('_')) {
            name += '_';
        }
    }
    name.erase(name.find_last_not_of("._") + 1);
    name.erase(0, name.find_first_not_of("._-"));
    if (name.empty()) return "unknown";
    return names_device(name) ? "_" + name : name;
}

}  // namespace

std::string SafeNames::claim(std::string_view value) {
    const std::string name = plain_file_name(value);
    const int claims = ++claims_[query::folded(name)];
    return claims == 1 ? name : fmt::format("{}~{}", name, claims);  // no plain name has a tilde
}

}  // namespace movetext::tools

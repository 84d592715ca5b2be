#include "text/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "text/strings.hpp"
#include "text/wide_scan.hpp"

namespace movetext::text {
namespace {

// The lexer needs single characters at a time, which iconv serves badly; only 0x80-0x9F differ from Latin-1.
char32_t windows_1252(unsigned char byte) {
    constexpr std::u32string_view high = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    return byte >= 0x80 && byte < 0xA0 ? high[byte - 0x80] : byte;
}

/// So many whole strides are ASCII, in bytes.
template <class Block, std::size_t stride>
[[gnu::always_inline]] inline std::size_t ascii_strides(std::string_view bytes) {
    std::size_t at = 0;
    for (; at + stride <= bytes.size(); at += stride) {
        Block all{};
#pragma GCC unroll 16
        for (std::size_t part = 0; part < stride; part += sizeof(Block)) {
            Block some;
            std::memcpy(&some, &bytes[at + part], sizeof some);
            all |= some;
        }
        if (lanes(all) != 0) break;
    }
    return at;
}

bool steers_terminal(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

Character first_character(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    if (lead < 0x80) return {lead, 1};
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                       static_cast<utf8proc_ssize_t>(bytes.size()), &code);
    if (size <= 0) return {windows_1252(lead), 1};
    return {static_cast<char32_t>(code), static_cast<std::size_t>(size)};
}

std::size_t ascii_prefix(std::string_view bytes) {
    if (bytes.size() < block_size && is_ascii(bytes)) return bytes.size();
    constexpr std::size_t near = 256;
    const auto is_high = [](Block some) { return some; };
    const std::size_t first = find_first(bytes.substr(0, near), 0, is_high);
    if (first < near) return first;
    return find_first(bytes, scan_widely([=]<class Wide>() { return ascii_strides<Wide, near>(bytes); }), is_high);
}

std::size_t count_characters(std::string_view bytes) {
    std::size_t count = 0;
    while (!bytes.empty()) {
        const std::size_t ascii = ascii_prefix(bytes);
        count += std::max<std::size_t>(ascii, 1);
        bytes.remove_prefix(ascii > 0 ? ascii : first_character(bytes).size);
    }
    return count;
}

bool is_utf8(std::string_view bytes) {
    for (bytes.remove_prefix(ascii_prefix(bytes)); !bytes.empty(); bytes.remove_prefix(ascii_prefix(bytes))) {
        const std::size_t size = first_character(bytes).size;
        if (size == 1) return false;
        bytes.remove_prefix(size);
    }
    return true;
}

void append_utf8(char32_t code, std::string& out) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
    out.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
}

std::string as_utf8(std::string_view bytes) {
    if (is_utf8(bytes)) return std::string{bytes};
    std::string utf8;
    while (!bytes.empty()) {
        const auto [code, size] = first_character(bytes);
        append_utf8(code, utf8);
        bytes.remove_prefix(size);
    }
    return utf8;
}

std::string with_plain_spaces(std::string_view bytes) {
    std::string plain{bytes};
    for (std::size_t at = ascii_prefix(bytes); at < bytes.size(); at += ascii_prefix(bytes.substr(at))) {
        const auto [code, size] = first_character(bytes.substr(at));
        if (utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_ZS)
            plain.replace(at, size, size, ' ');
        at += size;
    }
    return plain;
}

std::string_view trim_spaces(std::string_view bytes) {
    bytes = trim(bytes);
    if (bytes.empty() || ((bytes.front() | bytes.back()) & 0x80) == 0) return bytes;
    const std::string plain = with_plain_spaces(bytes);
    const std::string_view kept = trim(plain);
    return bytes.substr(static_cast<std::size_t>(kept.data() - plain.data()), kept.size());
}

std::size_t display_width(std::string_view utf8) {
    std::size_t width = 0;
    while (!utf8.empty()) {
        const auto [code, size] = first_character(utf8);
        width += code < 0x80 ? 1 : static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)));
        utf8.remove_prefix(size);
    }
    return width;
}

std::string printable(std::string_view bytes) {
    const auto needs_a_look = [](Block block) { return (block < ' ') | (block == 0x7F); };
    if (find_first(bytes, 0, needs_a_look) == bytes.size()) return std::string{bytes};
    std::string shown;
    shown.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto [code, size] = first_character(bytes);
        bytes.remove_prefix(size);
        if (code == '\t') {
            shown += ' ';
        } else if (steers_terminal(code)) {
            const auto number = static_cast<unsigned>(code);
            shown += code < 0x100 ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number);
        } else if (code < 0x80) {
            shown += static_cast<char>(code);
        } else {
            append_utf8(code, shown);
        }
    }
    return shown;
}

std::string_view first_characters(std::string_view bytes, std::size_t most) {
    std::size_t size = ascii_prefix(bytes.substr(0, most));
    for (most -= size; most > 0 && size < bytes.size(); --most) size += first_character(bytes.substr(size)).size;
    return bytes.substr(0, size);
}

std::string clipped(std::string_view utf8, std::size_t most) {
    const std::string_view kept = first_characters(utf8, most);
    return std::string{kept} + (kept.size() < utf8.size() ? "…" : "");
}

}  // namespace movetext::text

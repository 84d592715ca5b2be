#include "text/lines.hpp"

#include <algorithm>
#include <bit>

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "text/wide_scan.hpp"

namespace movetext::text {
namespace {

/// A CRLF ends its line at the LF.
constexpr bool ends_line(char byte, char next) {
    return (byte == '\n') | ((byte == '\r') & (next != '\n'));
}

template <std::size_t size>
[[gnu::always_inline]] inline std::uint8_t line_ends_among(const char* bytes) {
    std::uint8_t count = 0;
    for (std::size_t at = 0; at < size; ++at) count += ends_line(bytes[at], bytes[at + 1]) ? 1 : 0;
    return count;
}

/// The lines that end in [at, end).
template <class Block>
std::uint64_t count_line_ends(std::string_view text, std::size_t at, std::size_t end) {
    std::uint64_t count = 0;
    if constexpr (sizeof(Block) > block_size) {
        const auto feeds = [&](std::size_t from) { return where<Block, '\n'>(&text[from]); };
        // Up to the first CR, each byte tells by itself.
        const std::size_t first_return = std::min(text.substr(0, end).find('\r', at), end);
#pragma GCC unroll 4
        for (; at + window_size < first_return; at += window_size) count += std::popcount(feeds(at));
#pragma GCC unroll 4
        for (; at + window_size < end; at += window_size)
            count += std::popcount(feeds(at) | (where<Block, '\r'>(&text[at]) & ~feeds(at + 1)));
    }
    // The compiler makes vector code of these. The count of a stride fits a byte.
    for (; at + 224 < end; at += 224) count += line_ends_among<224>(&text[at]);
    for (; at + block_size < end; at += block_size) count += line_ends_among<block_size>(&text[at]);
    for (; at < end; ++at) count += ends_line(text[at], at + 1 < text.size() ? text[at + 1] : ' ') ? 1 : 0;
    return count;
}

}  // namespace

Place PlaceFinder::at(std::size_t offset) {
    if (offset <= offset_) return place_;
    std::size_t line_start = offset;
    while (line_start > offset_ && !is_line_end(text_[line_start - 1])) --line_start;
    const auto count = [&]<class Wide>() { return count_line_ends<Wide>(text_, offset_, line_start); };
    if (line_start > offset_) place_ = {place_.line + scan_widely(count), 1};

    std::string_view passed = text_.substr(line_start, offset - line_start);
    if (place_.column == 1 && passed.starts_with(byte_order_mark)) passed.remove_prefix(byte_order_mark.size());
    place_.column += is_ascii(passed) ? passed.size() : count_characters(passed);
    offset_ = offset;
    return place_;
}

}  // namespace movetext::text

#include "text/lines.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "text/wide_scan.hpp"

namespace movetext::text {
namespace {

/// The lines that end in [at, end). A CRLF ends its line at the LF.
template <class Block>
std::uint64_t count_line_ends(std::string_view text, std::size_t at, std::size_t end) {
    std::uint64_t count = 0;
    // Up to the first CR, each byte tells by itself.
    const std::size_t first_return = std::min(text.substr(0, end).find('\r', at), end);
#pragma GCC unroll 4
    for (; at + window_size < first_return; at += window_size) count += std::popcount(where<Block, '\n'>(&text[at]));
    const auto ends_in = [](const char* bytes) {
        return where<Block, '\n'>(bytes) | (where<Block, '\r'>(bytes) & ~where<Block, '\n'>(bytes + 1));
    };
#pragma GCC unroll 4
    for (; at + window_size < end; at += window_size) count += std::popcount(ends_in(&text[at]));
    std::array<char, window_size + 1> rest{};
    const bool is_short = at + window_size >= text.size();
    if (is_short) text.copy(rest.data(), rest.size(), at);
    return count + std::popcount(ends_in(is_short ? rest.data() : &text[at]) << (window_size - (end - at)));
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

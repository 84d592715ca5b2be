#include "text/lines.hpp"

#include <algorithm>

#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::text {
namespace {

/// The lines that end in [at, end). A CRLF ends its line at the LF.
std::uint64_t count_line_ends(std::string_view text, std::size_t at, std::size_t end) {
    constexpr int most_in_a_lane = 127;
    std::uint64_t count = 0;
    while (at + block_size < end) {
        Block sums{};
        for (int round = 0; round < most_in_a_lane && at + block_size < end; ++round, at += block_size) {
            const Block bytes = load_block(text.data() + at);
            sums -= (bytes == '\n') | ((bytes == '\r') & (load_block(text.data() + at + 1) != '\n'));
        }
        for (std::size_t lane = 0; lane < block_size; ++lane) count += static_cast<std::uint64_t>(sums[lane]);
    }
    for (; at < end; ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n")) ++count;
    }
    return count;
}

}  // namespace

Place PlaceFinder::at(std::size_t offset) {
    if (offset <= offset_) return place_;
    std::size_t line_start = offset;
    while (line_start > offset_ && !is_line_end(text_[line_start - 1])) --line_start;
    if (line_start > offset_) place_ = {place_.line + count_line_ends(text_, offset_, line_start), 1};

    std::string_view passed = text_.substr(line_start, offset - line_start);
    if (place_.column == 1 && passed.starts_with(byte_order_mark)) passed.remove_prefix(byte_order_mark.size());
    place_.column += is_ascii(passed) ? passed.size() : count_characters(passed);
    offset_ = offset;
    return place_;
}

}  // namespace movetext::text

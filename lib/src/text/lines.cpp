#include "text/lines.hpp"

#include <algorithm>

#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::text {
namespace {

/// Counts the bytes from `at` on for which `test` holds, in whole blocks that end before `end`, and moves `at` on.
template <class Test>
std::uint64_t count_in_blocks(const char*& at, const char* end, Test test) {
    constexpr std::size_t most_in_a_lane = 127;
    std::uint64_t count = 0;
    while (const std::size_t blocks = std::min(most_in_a_lane, static_cast<std::size_t>(end - at - 1) / block_size)) {
        Block sums{};
#pragma GCC unroll 4
        for (std::size_t block = 0; block < blocks; ++block) sums -= test(at + block * block_size);
        for (std::size_t lane = 0; lane < block_size; ++lane) count += static_cast<std::uint64_t>(sums[lane]);
        at += blocks * block_size;
    }
    return count;
}

/// The lines that end in [begin, end), which is not empty. A CRLF ends its line at the LF.
std::uint64_t count_line_ends(std::string_view text, std::size_t begin, std::size_t end) {
    const auto feeds = [](const char* bytes) { return load_block(bytes) == '\n'; };
    const auto any_end = [&](const char* bytes) {
        return feeds(bytes) | ((load_block(bytes) == '\r') & ~feeds(bytes + 1));
    };
    const char* at = text.data() + begin;
    const bool returns = text.substr(begin, end - begin).find('\r') != std::string_view::npos;
    std::uint64_t count =
        returns ? count_in_blocks(at, text.data() + end, any_end) : count_in_blocks(at, text.data() + end, feeds);
    for (auto rest = static_cast<std::size_t>(at - text.data()); rest < end; ++rest) {
        if (text[rest] == '\n' || (text[rest] == '\r' && text.substr(rest + 1, 1) != "\n")) ++count;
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

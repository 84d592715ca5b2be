#include "syntax/landmarks.hpp"

#include <bit>
#include <cstdint>

#include "text/wide_scan.hpp"

namespace movetext::syntax {
namespace {

using text::lanes;

constexpr std::size_t window = 64;

/// A bit for each byte of a window.
struct Classes {
    std::uint64_t landmarks = 0;  ///< if they stand outside a comment
    std::uint64_t openers = 0;
    std::uint64_t closers = 0;
    std::uint64_t line_ends = 0;
};

template <class Block>
[[gnu::always_inline]] inline Classes classes_in(const char* bytes) {
    Classes found;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < window; at += sizeof(Block)) {
        Block before;
        Block b;
        Block after;
        std::memcpy(&before, bytes + at - 1, sizeof b);
        std::memcpy(&b, bytes + at, sizeof b);
        std::memcpy(&after, bytes + at + 1, sizeof b);
        const Block line_ends = (b == '\n') | (b == '\r');
        const Block signs = (((b == '+') | (b == '=')) & (before > '/')) | ((b == '-') & (before == 'O'));
        const Block plain = (((b | 0x20) > 'a' - 1) & ((b | 0x20) < '{')) | ((b > '/') & (b < ':')) | line_ends |
                            (b == ' ') | (b == '.');
        const Block restarts = (before < '!') & ((b == '0') | ((b == '1') & (after < '0')));
        found.landmarks |= std::uint64_t{lanes(~(plain | signs) | restarts)} << at;
        found.openers |= std::uint64_t{lanes(b == '{')} << at;
        found.closers |= std::uint64_t{lanes(b == '}')} << at;
        found.line_ends |= std::uint64_t{lanes(line_ends)} << at;
    }
    return found;
}

template <class Block>
[[gnu::always_inline]] inline Landmark find_landmark_by(std::string_view text, std::size_t at) {
    std::size_t after_comments = at;
    bool in_comment = false;
    for (; at + window < text.size(); at += window) {
        const auto [landmarks, openers, closers, line_ends] = classes_in<Block>(&text[at]);
        if (landmarks == 0 && !in_comment) continue;
        // From each opener up to its closer, as long as the two take turns.
        const std::uint64_t inside = closers - openers - (in_comment ? 1 : 0);
        const std::uint64_t after_inside = inside << 1U | (in_comment ? 1 : 0);
        const std::uint64_t stops = (landmarks & ~(after_inside | openers)) | ((openers | line_ends) & after_inside);
        const std::uint64_t closed = closers & (stops - 1) & ~stops;
        if (closed != 0) after_comments = at + std::bit_width(closed);
        if (stops != 0) {
            in_comment = (after_inside >> std::countr_zero(stops) & 1U) != 0;
            at += std::countr_zero(stops);
            break;
        }
        in_comment = inside >> 63U != 0;
    }
    return {in_comment ? text.find('{', after_comments) : at, after_comments};
}

}  // namespace

Landmark find_landmark(std::string_view text, std::size_t at) {
    return text::scan_widely([=]<class Block>() { return find_landmark_by<Block>(text, at); });
}

}  // namespace movetext::syntax

#include "syntax/game_counter.hpp"

#include <algorithm>
#include <bit>

#include "syntax/landmarks.hpp"

namespace movetext::syntax {
namespace {

using text::all_but;
using text::window_size;

/// What shows that a line does not open with `[` and a capital, and have its only `]` after a quote, at its end.
/// A brace counts too, since one in the Result tag may close the game.
constexpr text::BytePairs leaves_tags{
    {{"\n"}, all_but("[")},   // a line without a tag
    {{"["}, all_but("@-_")},  // no capital: it is not in their two rows,
    {{"["}, {"@"}},           // or stands before them,
    {{"["}, {"[-_"}},         // or after them
    {all_but("\""), {"]"}},
    {{"]"}, all_but("\r\n")},
    {all_but("]\r"), {"\r\n"}},
    {{"\r\v{}"}, all_but("\n")},  // a lone CR, or a brace
};

}  // namespace

void GameCounter::mark_from(std::size_t at) {
    const std::size_t count = std::min(most_windows, (text_.size() - at - 1) / window_size);
    marked_ = {at, at + count * window_size};
    text::scan_widely([this, count, bytes = &text_[at]]<class Block>() {
        LandmarkMasks masks;
        for (std::size_t window = 0; window < count; ++window) {
            const std::uint64_t stops = leaves_tags.in<Block>(bytes + window * window_size);
            landmarks_.set(window, masks.next<Block>(bytes + window * window_size));
            tag_stops_.set(window, stops);
        }
    });
    tag_stops_.set(count, 1);
    landmarks_.set(count, 1);
}

[[gnu::always_inline]] inline std::size_t GameCounter::find(const Marks& marks, std::size_t at) const {
    if (at >= marked_.end) return text_.size();
    std::size_t window = (at - marked_.begin) / window_size;
    std::uint64_t bits = marks.windows[window] >> (at - marked_.begin) % window_size;
    if (bits == 0) {
        for (++window; (bits = text::lanes(text::load_block(&marks.any[window]))) == 0;) window += text::block_size;
        window += std::countr_zero(bits);
        bits = marks.windows[window];
        at = marked_.begin + window * window_size;
    }
    at += std::countr_zero(bits);
    return at < marked_.end ? at : text_.size();
}

std::size_t GameCounter::pass(std::size_t& next_game, std::size_t until) {
    const std::string_view text = text_;
    const auto find_landmark = [this](std::size_t from) { return find(landmarks_, from); };
    std::size_t at = next_game;
    // Only at such a place do the marks know that no comment is open.
    if (text[at] != '[' || (at > 0 && !text::is_line_end(text[at - 1]))) return 0;
    std::size_t games = 0;
    while (at < until) {
        std::size_t mark = find(tag_stops_, at);
        if (mark < text.size()) {
            const auto above = text[mark] == '\n' ? last_line_end(text, mark + 1) : std::nullopt;
            // After a comment, the tags might go on.
            if (!above || !text::is_digit(byte_at(text, *above + 1))) break;
            mark = find_telling_landmark(text, *above, find_landmark);
        }
        if (mark == text.size() && (marked_.begin < at || marked_.end == 0) && at + window_size < text.size()) {
            mark_from(at);
            continue;
        }
        const auto end = result_end(text, mark);
        const auto next = end ? tag_below(text, *end) : std::nullopt;
        if (!next) break;
        at = *next;
        ++games;
    }
    next_game = at;
    return games;
}

}  // namespace movetext::syntax

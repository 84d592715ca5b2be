#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "text/scan.hpp"
#include "text/span.hpp"

namespace movetext::syntax {

/// Counts games without reading their words. It takes those that end at the same place under any rules: their tags have
/// a line each and a blank line below them, no word needs the lexer, and a tag follows the result.
class GameCounter {
public:
    void begin(std::string_view text) {
        text_ = text;
        marked_ = {};
    }

    /// Moves `next_game` on until it reaches `until` or a game that it does not take. Gives their number.
    /// No call may begin before an earlier one.
    std::size_t pass(std::size_t& next_game, std::size_t until);

private:
    /// With their text, they fit the nearest cache.
    static constexpr std::size_t most_windows = 320;

    /// A bit for each marked byte, and one more after them.
    struct Marks {
        std::array<std::uint64_t, most_windows + 1> windows{};
        std::array<char, most_windows + text::block_size> any{};  ///< for each window, whether it has one

        void set(std::size_t window, std::uint64_t bits) {
            windows[window] = bits;
            any[window] = bits != 0 ? -1 : 0;
        }
    };

    /// Marks many games at once, so that each then takes the same few steps at any length.
    void mark_from(std::size_t at);
    /// The first mark from `at` on, or else the size of the text.
    std::size_t find(const Marks& marks, std::size_t at) const;

    std::string_view text_;
    text::Span marked_;
    Marks tag_stops_;
    Marks landmarks_;
};

}  // namespace movetext::syntax

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "games/chess/state.hpp"
#include "games/position.hpp"
#include "pipeline/index/packing.hpp"
#include "record/game.hpp"

namespace movetext::pipeline::index {

/// A move as an index holds it. One of chess is as record::with_signs() gives it. Any other is the number of its word
/// in the standard notation, where the empty word stands for a set-up.
using Step = std::uint32_t;

namespace step {
inline constexpr Step is_word = 1U << 31;

constexpr games::MoveCode code_of(Step chess) {
    return chess % (1U << record::signs_at);
}
constexpr games::Signs signs_of(Step chess) {
    return static_cast<games::Signs>(chess >> record::signs_at);
}
/// With its whole origin, as in Ng1f3, it is never ambiguous. Throws io::Error if it is no move.
std::string_view word_of(Step chess, bool with_origin, std::array<char, 16>& room);
}  // namespace step

/// The steps of a segment. Every call throws io::Error on damage.
struct Steps {
    Numbers steps;
    TextList words;

    /// The moves of a record, as numbers among the steps.
    Numbers line(std::string_view bytes) const { return {bytes, width_for(steps.size())}; }
    Step operator[](std::uint64_t number) const {
        require(number < steps.size());
        return static_cast<Step>(steps[number]);
    }
    bool is_set_up(Step one) const { return one >= step::is_word && words[one - step::is_word].empty(); }
    /// The rules read it as they would a move of the source, so that no index can put an illegal one on a board.
    games::Played play(Step move, games::Position& position) const;
};

}  // namespace movetext::pipeline::index

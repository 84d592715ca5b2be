#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

#include "pipeline/index/packing.hpp"

namespace movetext::pipeline::index {

/// Some of the games of a segment, which count from 0. Sets that meet in an operator are of the same segment.
class GameSet {
public:
    GameSet() = default;
    /// None of so many games.
    explicit GameSet(std::size_t games) : games_{games}, words_((games + 63) / 64) {}

    static GameSet all(std::size_t games) {
        GameSet set{games};
        set.add_range(0, games);
        return set;
    }

    /// Throws io::Error if the segment has no such game.
    void add(std::uint64_t game) {
        require(game < games_);
        words_[game / 64] |= std::uint64_t{1} << game % 64;
    }
    void add_range(std::size_t begin, std::size_t end) {
        for (std::size_t word = begin / 64; word * 64 < end; ++word) words_[word] |= mask_of(word, begin, end);
    }
    /// Adds those of a range of which `holds` is true.
    void add_where(std::size_t begin, std::size_t end, auto holds) {
        for (std::size_t game = begin; game < end;) {
            const std::size_t word = game / 64;
            std::uint64_t bits = 0;
            for (const std::size_t stop = std::min(end, 64 * word + 64); game < stop; ++game)
                bits |= static_cast<std::uint64_t>(holds(game)) << game % 64;
            words_[word] |= bits;
        }
    }

    bool has(std::size_t game) const { return game < games_ && (words_[game / 64] >> game % 64 & 1U) != 0; }
    std::size_t count(std::size_t begin = 0, std::size_t end = SIZE_MAX) const {
        std::size_t sum = 0;
        for (std::size_t word = begin / 64; word * 64 < std::min(end, games_); ++word) {
            if (words_[word] != 0)
                sum += static_cast<std::size_t>(std::popcount(words_[word] & mask_of(word, begin, end)));
        }
        return sum;
    }
    void for_each(auto visit, std::size_t begin = 0, std::size_t end = SIZE_MAX) const {
        for (std::size_t word = begin / 64; word * 64 < std::min(end, games_); ++word) {
            if (words_[word] == 0) continue;
            for (std::uint64_t bits = words_[word] & mask_of(word, begin, end); bits != 0; bits &= bits - 1)
                visit(word * 64 + static_cast<std::size_t>(std::countr_zero(bits)));
        }
    }

    friend GameSet operator&(GameSet one, const GameSet& other) {
        return joined(std::move(one), other, std::bit_and{});
    }
    friend GameSet operator|(GameSet one, const GameSet& other) { return joined(std::move(one), other, std::bit_or{}); }
    friend GameSet operator-(GameSet one, const GameSet& other) {
        return joined(std::move(one), other, [](std::uint64_t ours, std::uint64_t theirs) { return ours & ~theirs; });
    }
    friend bool operator==(const GameSet&, const GameSet&) = default;

private:
    static GameSet joined(GameSet one, const GameSet& other, auto join) {
        std::ranges::transform(one.words_, other.words_, one.words_.begin(), join);
        return one;
    }
    /// The word's bits that lie in a range which reaches into it.
    static std::uint64_t mask_of(std::size_t word, std::size_t begin, std::size_t end) {
        const std::uint64_t from_begin = begin > word * 64 ? UINT64_MAX << begin % 64 : UINT64_MAX;
        return end >= word * 64 + 64 ? from_begin : from_begin & ((std::uint64_t{1} << end % 64) - 1);
    }

    std::size_t games_ = 0;
    std::vector<std::uint64_t> words_;
};

/// The same, with their numbers in the document.
struct NumberedGames {
    std::uint64_t games_before = 0;  ///< the segment
    GameSet games;

    std::size_t count() const { return games.count(); }
    void for_each(auto visit) const {
        games.for_each([&](std::size_t game) { visit(games_before + game + 1); });
    }
};

/// What an index can tell about a condition: the games that meet it are among the `possible`, and include the `sure`.
struct Matches {
    GameSet possible;
    GameSet sure;

    static Matches exactly(const GameSet& games) { return {games, games}; }
    /// Of the opposite condition.
    Matches negated(const GameSet& all) const { return {all - sure, all - possible}; }

    friend Matches operator&(Matches one, const Matches& other) {
        return {std::move(one.possible) & other.possible, std::move(one.sure) & other.sure};
    }
    friend Matches operator|(Matches one, const Matches& other) {
        return {std::move(one.possible) | other.possible, std::move(one.sure) | other.sure};
    }
};

}  // namespace movetext::pipeline::index

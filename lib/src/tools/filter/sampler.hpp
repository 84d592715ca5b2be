#pragma once

#include <algorithm>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace movetext::tools {

/// Draws so many games from a stream of unknown length, each with the same chance (reservoir sampling).
class Sampler {
public:
    Sampler(std::uint64_t size, std::uint64_t seed) : size_{size}, random_{seed} {}

    void offer(std::string_view game) {
        // The standard fixes the generator's numbers but not those of its distributions.
        const std::uint64_t slot = offered_ < size_ ? offered_ : random_() % (offered_ + 1);
        if (slot == drawn_.size() && slot < size_) drawn_.emplace_back();
        if (slot < size_) drawn_[slot] = {offered_, std::string{game}};
        ++offered_;
    }

    /// With their numbers, in the order in which they were offered.
    std::vector<std::pair<std::uint64_t, std::string>> take() {
        std::ranges::sort(drawn_);
        return std::move(drawn_);
    }

private:
    std::uint64_t size_;
    std::mt19937_64 random_;
    std::uint64_t offered_ = 0;
    std::vector<std::pair<std::uint64_t, std::string>> drawn_;
};

}  // namespace movetext::tools

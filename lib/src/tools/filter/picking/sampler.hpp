#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "record/game.hpp"
#include "tools/filter/picking/pick.hpp"

namespace movetext::tools {

/// 0.005 for "0.5%".
std::optional<double> parse_share(std::string_view written);

/// Whether a sample of this share has the game. That depends on the seed and on the game's number, tags and moves
/// alone, so any thread and any shard gives the same answer.
bool is_drawn(const record::Game& game, double share, std::uint64_t seed);

/// Draws so many picks from a stream of unknown length, each with the same chance (reservoir sampling).
class Sampler {
public:
    Sampler(std::uint64_t size, std::uint64_t seed) : size_{size}, random_{seed} {}

    void offer(const Pick& pick);
    /// Gives those drawn, in the order in which they were offered.
    void release(const std::function<void(Pick)>& take);

private:
    struct Drawn {
        std::uint64_t number = 0;
        std::string packed;
        std::shared_ptr<void> object;
    };

    std::uint64_t size_;
    std::mt19937_64 random_;
    std::uint64_t offered_ = 0;
    std::vector<Drawn> drawn_;
};

}  // namespace movetext::tools

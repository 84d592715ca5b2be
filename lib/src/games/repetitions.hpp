#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace movetext::games {

/// How often the position at each step of a line has occurred. It keeps the time linear where a line is too long to
/// search back through at every move.
class RepetitionTable {
public:
    /// Notes that the positions from this step on have changed.
    void forget_from(std::size_t step) { valid_ = std::min(valid_, step); }

    /// The count at `step`. `key_at(step)` is a step's key, and `reach_at(step)` how far back it may have stood before.
    template <class KeyAt, class ReachAt>
    int count(std::size_t step, KeyAt key_at, ReachAt reach_at) {
        for (; visits_.size() > valid_; visits_.pop_back()) {
            const Visit& last = visits_.back();
            if (last.previous == never) {
                latest_.erase(last.key);
            } else {
                latest_[last.key] = last.previous;
            }
        }
        for (; valid_ <= step; ++valid_) {
            const std::uint64_t key = key_at(valid_);
            std::size_t& latest = latest_.try_emplace(key, never).first->second;
            const bool repeats = latest != never && valid_ - latest <= reach_at(valid_);
            visits_.push_back({key, latest, repeats ? visits_[latest].count + 1 : 1});
            latest = valid_;
        }
        return visits_[step].count;
    }

private:
    static constexpr std::size_t never = SIZE_MAX;

    struct Visit {
        std::uint64_t key;
        std::size_t previous;  ///< the last earlier step with this key
        int count;
    };

    std::vector<Visit> visits_;  ///< by step; only the first `valid_` still hold
    std::unordered_map<std::uint64_t, std::size_t> latest_;
    std::size_t valid_ = 0;
};

}  // namespace movetext::games

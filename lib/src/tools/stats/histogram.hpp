#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace movetext::stats {

/// How often each value occurs. Values are not negative, and come from a bounded range.
class Histogram {
public:
    struct Bin {
        int from = 0;
        int to = 0;  ///< included
        std::uint64_t count = 0;
    };

    void add(int value);

    std::uint64_t count() const { return count_; }
    std::uint64_t sum() const { return sum_; }
    const std::map<int, std::uint64_t>& counts() const { return counts_; }

    // These need a value to have been added.
    int lowest() const { return counts_.begin()->first; }
    int highest() const { return counts_.rbegin()->first; }
    double median() const;
    /// To one decimal.
    double mean() const;

    /// A dozen or so, of a round width that is at least `narrowest`. The hundredth of the values at either end
    /// shares the outer bins, so that one stray value does not flatten the chart.
    std::vector<Bin> bins(int narrowest) const;

private:
    /// In rising order, from 0.
    int nth(std::uint64_t rank) const;

    std::map<int, std::uint64_t> counts_;
    std::uint64_t count_ = 0;
    std::uint64_t sum_ = 0;
};

}  // namespace movetext::stats

#include "tools/stats/histogram.hpp"

#include <algorithm>
#include <cmath>

namespace movetext::stats {
namespace {

int round_width(int low, int high, int narrowest) {
    constexpr int most_bins = 12;
    for (int scale = 1;; scale *= 10) {
        for (const int width : {scale, 2 * scale, 5 * scale}) {
            if (width >= narrowest && high / width - low / width < most_bins) return width;
        }
    }
}

}  // namespace

void Histogram::add(int value) {
    ++counts_[value];
    ++count_;
    sum_ += static_cast<std::uint64_t>(value);
}

int Histogram::nth(std::uint64_t rank) const {
    for (const auto& [value, count] : counts_) {
        if (rank < count) return value;
        rank -= count;
    }
    return highest();
}

double Histogram::median() const {
    return (nth((count_ - 1) / 2) + nth(count_ / 2)) / 2.0;
}

double Histogram::mean() const {
    return std::round(10 * static_cast<double>(sum_) / static_cast<double>(count_)) / 10;
}

std::vector<Histogram::Bin> Histogram::bins(int narrowest) const {
    if (count_ == 0) return {};
    const int low = nth(count_ / 100);
    const int high = nth(count_ - 1 - count_ / 100);
    const int width = round_width(low, high, narrowest);
    std::vector<Bin> all;
    for (int from = low / width * width; from <= high; from += width) all.push_back({from, from + width - 1});
    for (const auto& [value, count] : counts_)
        all[static_cast<std::size_t>(std::clamp(value, low, high) / width - low / width)].count += count;
    all.front().from = std::min(all.front().from, lowest());
    all.back().to = std::max(all.back().to, highest());
    return all;
}

}  // namespace movetext::stats

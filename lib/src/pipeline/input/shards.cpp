#include "pipeline/input/shards.hpp"

#include <algorithm>
#include <functional>
#include <queue>

#include "text/strings.hpp"

namespace movetext::pipeline {

std::optional<Shard> Shard::parse(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) return std::nullopt;
    const auto part = text::parse_count(text.substr(0, slash));
    const auto count = text::parse_count(text.substr(slash + 1));
    if (!part || !count || *part < 1 || *part > *count) return std::nullopt;
    return Shard{static_cast<std::uint64_t>(*part - 1), static_cast<std::uint64_t>(*count)};
}

std::vector<DealtInput> deal_inputs(const std::vector<io::Input>& inputs, Shard shard) {
    std::uint64_t total = 0;
    for (const io::Input& input : inputs) total += input.size.value_or(0);
    const auto is_split = [&](const io::Input& input) { return !input.size || *input.size > total / shard.count; };

    // The largest file that is left goes to the shard that has least.
    std::vector<std::pair<std::uint64_t, std::size_t>> whole;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (!is_split(inputs[i])) whole.emplace_back(inputs[i].size.value_or(0), i);
    }
    std::sort(whole.rbegin(), whole.rend());
    using Load = std::pair<std::uint64_t, std::uint64_t>;
    std::priority_queue<Load, std::vector<Load>, std::greater<>> loads;
    for (std::uint64_t i = 0; i < std::min<std::uint64_t>(shard.count, whole.size()); ++i) loads.emplace(0, i);
    std::vector<bool> ours(inputs.size());
    for (const auto& [size, input] : whole) {
        const auto [load, taker] = loads.top();
        loads.pop();
        loads.emplace(load + size + 1, taker);
        ours[input] = taker == shard.index;
    }

    std::vector<DealtInput> dealt;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (ours[i] || is_split(inputs[i])) dealt.push_back({inputs[i], ours[i] ? Shard{} : shard});
    }
    return dealt;
}

Share::Share(Shard shard, std::optional<std::uint64_t> size, std::uint64_t member)
    : shard_{shard}, by_blocks_{!size && shard.count > 1}, first_block_{member} {
    if (!size) return;
    const std::uint64_t length = *size / shard.count + 1;
    begin_ = length * shard.index;
    if (!speaks_for_document()) end_ = begin_ + length;
}

bool Share::holds(std::uint64_t offset) const {
    return by_blocks_ ? (first_block_ + offset / block_bytes) % shard_.count == shard_.index
                      : offset >= begin_ && offset < end_;
}

std::uint64_t Share::foreign_until(std::uint64_t offset) const {
    return by_blocks_ ? (offset / block_bytes + 1) * block_bytes : offset < begin_ ? begin_ : UINT64_MAX;
}

}  // namespace movetext::pipeline

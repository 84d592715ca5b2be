#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "io/file/inputs.hpp"

namespace movetext::pipeline {

/// Part `index` (from 0) of `count`.
struct Shard {
    std::uint64_t index = 0;
    std::uint64_t count = 1;

    /// "K/N", with K from 1.
    static std::optional<Shard> parse(std::string_view text);
};

struct DealtInput {
    io::Input input;
    Shard shard;                     ///< our part of it
    std::uint64_t end = UINT64_MAX;  ///< the reading stops with the chunk that reaches this offset
};

/// The inputs that a shard has a part in, in their order. Files are dealt out whole, by size; one that is larger
/// than a shard's share, or whose size is not known, is split among all shards.
std::vector<DealtInput> deal_inputs(const std::vector<io::Input>& inputs, Shard shard);

/// Which games of one document are a shard's, by the offset at which each begins.
class Share {
public:
    Share() = default;
    /// A text of known size is cut into ranges; any other is dealt out in blocks. `member` is its place in
    /// a zip archive, by which the shards take turns at the first block.
    Share(Shard shard, std::optional<std::uint64_t> size, std::uint64_t member = 0);

    /// Leaves the text before an offset to someone else.
    void begin_at(std::uint64_t offset) { begin_ = std::max(begin_, offset); }
    void end_at(std::uint64_t offset) { end_ = std::min(end_, offset); }

    bool is_whole() const { return shard_.count == 1; }
    bool holds(std::uint64_t offset) const;
    /// For an offset that is not ours, a later one before which none is.
    std::uint64_t foreign_until(std::uint64_t offset) const;
    bool has_nothing_before(std::uint64_t offset) const { return offset <= begin_; }
    /// Whether nothing from this offset on is ours.
    bool ends_by(std::uint64_t offset) const { return offset >= end_; }
    /// One shard counts the document and says what is wrong with it as a whole.
    bool speaks_for_document() const { return shard_.index + 1 == shard_.count; }

private:
    static constexpr std::uint64_t block_bytes = 16 << 10;

    Shard shard_;
    bool by_blocks_ = false;
    std::uint64_t first_block_ = 0;
    std::uint64_t begin_ = 0;
    std::uint64_t end_ = UINT64_MAX;
};

}  // namespace movetext::pipeline

#pragma once

#include <algorithm>
#include <memory>
#include <utility>

#include "io/scratch/packing.hpp"
#include "io/scratch/spool.hpp"
#include "text/span.hpp"

namespace movetext::io {

/// Gives the bytes of a Spool in their order.
class SpoolReader {
public:
    /// Takes over one that is complete.
    explicit SpoolReader(Spool spool) : spool_{std::make_shared<Spool>(std::move(spool))}, end_{spool_->size()} {}
    /// Reads one part, `block_bytes` at a time.
    SpoolReader(std::shared_ptr<const Spool> spool, text::Span part, std::size_t block_bytes)
        : spool_{std::move(spool)}, read_{part.begin}, end_{part.end}, block_bytes_{block_bytes} {}

    bool at_end() const { return used_ == buffer_.size() && read_ == end_; }
    /// The next `count` bytes, or all that are left. They are valid until the next call.
    std::string_view take(std::size_t count) {
        if (buffer_.size() - used_ < count) {
            buffer_.erase(0, std::exchange(used_, 0));
            const std::size_t more = std::min<std::uint64_t>(std::max(count, block_bytes_), end_ - read_);
            spool_->read(read_, more, buffer_);
            read_ += more;
        }
        const std::string_view bytes = std::string_view{buffer_}.substr(used_, count);
        used_ += bytes.size();
        return bytes;
    }
    std::string_view take_record() {
        std::string_view size = take(sizeof(std::uint64_t));
        return take(unpack<std::uint64_t>(size));
    }

private:
    std::shared_ptr<const Spool> spool_;
    std::uint64_t read_ = 0;
    std::uint64_t end_;
    std::size_t block_bytes_ = 32 << 10;
    std::string buffer_;
    std::size_t used_ = 0;
};

}  // namespace movetext::io

#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "io/scratch/spool.hpp"

namespace movetext::io {

/// Takes over a Spool that is complete, and gives its bytes from the start.
class SpoolReader {
public:
    explicit SpoolReader(Spool spool) : spool_{std::move(spool)} {}

    bool at_end() const { return used_ == buffer_.size() && read_ == spool_.size(); }

    /// The next `count` bytes, or all that are left. They are valid until the next call.
    std::string_view take(std::size_t count) {
        if (buffer_.size() - used_ < count) {
            buffer_.erase(0, std::exchange(used_, 0));
            const std::size_t more = std::min<std::uint64_t>(std::max(count, block_bytes), spool_.size() - read_);
            spool_.read(read_, more, buffer_);
            read_ += more;
        }
        const std::string_view bytes = std::string_view{buffer_}.substr(used_, count);
        used_ += bytes.size();
        return bytes;
    }

private:
    static constexpr std::size_t block_bytes = 32 << 10;

    Spool spool_;
    std::uint64_t read_ = 0;
    std::string buffer_;
    std::size_t used_ = 0;
};

}  // namespace movetext::io

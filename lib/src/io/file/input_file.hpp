#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>

#include "io/file/descriptor.hpp"
#include "io/file/inputs.hpp"
#include "io/source.hpp"

namespace movetext::io {

/// An input's own bytes.
class File final : public Source {
public:
    /// Throws Error.
    explicit File(const Input& input);

    std::size_t read(std::span<char> buffer) override;
    bool ready(std::chrono::milliseconds patience) override;

    bool seekable() const { return size_.has_value(); }
    /// As lseek().
    std::int64_t seek(std::int64_t offset, int whence);
    /// Any thread may ask.
    std::uint64_t offset() const { return offset_.load(std::memory_order_relaxed); }

private:
    void wait_unless_stopped();

    Descriptor descriptor_;
    std::stop_token stop_;
    std::optional<std::uint64_t> size_;
    std::atomic<std::uint64_t> offset_ = 0;
    bool ended_ = false;
};

/// Reads from a file and keeps it open.
std::unique_ptr<Source> shared_source(std::shared_ptr<File> file);

}  // namespace movetext::io

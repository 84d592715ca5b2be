#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/file/descriptor.hpp"
#include "io/file/inputs.hpp"
#include "io/source.hpp"

namespace movetext::io {

/// An input's own bytes. A regular file may grow while it is read; if it is shortened or rewritten, its end is an
/// Error.
class File final : public Source {
public:
    /// Throws Error.
    explicit File(const Input& input);

    std::size_t read(std::span<char> buffer) override;
    bool ready(std::chrono::milliseconds patience) override;

    /// Fills the buffer from this offset, and leaves offset() as it is. Any thread may call it.
    bool read_at(std::uint64_t offset, std::span<char> buffer) const { return descriptor_.read_all(offset, buffer); }

    bool seekable() const { return size_.has_value(); }
    /// As it was listed. It must be seekable.
    std::int64_t size() const { return static_cast<std::int64_t>(*size_); }
    /// Up to so many, without moving on.
    std::string bytes_at(std::uint64_t offset, std::size_t count) const;
    /// As lseek().
    std::int64_t seek(std::int64_t offset, int whence);
    /// Any thread may ask.
    std::uint64_t offset() const { return offset_.load(std::memory_order_relaxed); }

private:
    void wait_unless_stopped();
    void check_unchanged();

    Descriptor descriptor_;
    std::stop_token stop_;
    std::optional<std::uint64_t> size_;
    std::atomic<std::uint64_t> offset_ = 0;
    bool ended_ = false;
    std::uint64_t origin_ = 0;               ///< where standard input stood
    std::optional<std::uint64_t> promised_;  ///< the listed size of a regular file, until it has been checked
    std::vector<std::pair<std::uint64_t, std::string>> samples_;  ///< some of the bytes that were read, by offset
};

/// Reads from a file and keeps it open.
std::unique_ptr<Source> shared_source(std::shared_ptr<File> file);

}  // namespace movetext::io

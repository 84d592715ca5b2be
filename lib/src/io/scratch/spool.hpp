#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/file/descriptor.hpp"

namespace movetext::io {

/// A file in $TMPDIR, which has no name and so is gone however the run ends. Throws Error.
Descriptor scratch_file();

/// Holds bytes for later in the run. Past `memory` bytes they go to a scratch file. Failures throw Error.
class Spool {
public:
    explicit Spool(std::size_t memory = 1 << 20) : memory_{memory} {}

    void append(std::string_view bytes);
    /// Appends the bytes behind their size, so that they can be read back as one.
    void append_record(std::string_view bytes);
    std::uint64_t size() const { return in_file_ + tail_.size(); }
    /// Appends to `out` the `count` bytes from `offset` on, which must all exist.
    void read(std::uint64_t offset, std::size_t count, std::string& out) const;
    /// The record that was appended at this size. It lies in `buffer`.
    std::string_view record_at(std::uint64_t offset, std::string& buffer) const;

private:
    std::size_t memory_;
    Descriptor file_;
    std::uint64_t in_file_ = 0;
    std::string tail_;
};

}  // namespace movetext::io

#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <span>
#include <string>

namespace movetext::io {

/// A stream of bytes.
class Source {
public:
    virtual ~Source() = default;

    /// Waits for at least one byte and gives what is at hand, or 0 at the end. Throws Error at damage, but only
    /// after every byte before it has been given.
    virtual std::size_t read(std::span<char> buffer) = 0;

    /// Whether read() would return within `patience`; false only for a slow pipe.
    virtual bool ready(std::chrono::milliseconds patience) = 0;
};

std::unique_ptr<Source> memory_source(std::string bytes);

}  // namespace movetext::io

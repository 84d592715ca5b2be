#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace movetext::io {

/// Bytes that stay as they are for as long as their storage is held.
struct Loan {
    std::shared_ptr<char[]> storage;
    std::string_view bytes;
};

/// A stream of bytes.
class Source {
public:
    virtual ~Source() = default;

    /// Waits for at least one byte and gives what is at hand, or 0 at the end. Throws Error at damage, but only
    /// after every byte before it has been given.
    virtual std::size_t read(std::span<char> buffer) = 0;

    /// Whether read() would return within `patience`; false only for a slow pipe.
    virtual bool ready(std::chrono::milliseconds patience) = 0;

    /// As read(), but without the copy, for a source that has its bytes in blocks: gives `kept` with the next block
    /// behind it. Where it gives nothing, read() has to be used.
    virtual std::optional<Loan> lend(std::string_view /*kept*/) { return std::nullopt; }

    /// Appends the next `count` bytes, and says whether there were so many. What came before an Error stays.
    bool read_onto(std::string& out, std::size_t count);
};

/// Gives the bytes, and then any `rest`.
std::unique_ptr<Source> memory_source(std::string bytes, std::unique_ptr<Source> rest = nullptr);

}  // namespace movetext::io

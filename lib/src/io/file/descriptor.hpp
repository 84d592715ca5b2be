#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace movetext::io {

/// Owns a file descriptor, or none if it is negative.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_{number} {}
    Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    /// A second descriptor for one that is not ours to close, such as standard input.
    static Descriptor copy_of(int number);

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }

    /// False if the system reports a failure, as a network drive may for earlier writes.
    bool close();

    /// False, with `errno` set, on a failure.
    bool write_all(std::string_view bytes) const;

    /// Appends so many bytes from the offset on. False on a failure, or if the file ends first.
    bool read_all(std::uint64_t offset, std::size_t count, std::string& out) const;
    bool read_all(std::uint64_t offset, std::span<char> buffer) const;

    /// Waits for poll()'s `events`; a negative `patience` has no end.
    bool wait(short events, std::chrono::milliseconds patience) const;

private:
    int number_;
};

inline constexpr std::chrono::milliseconds forever{-1};

/// What `errno` says, starting in lower case.
std::string system_failure();

}  // namespace movetext::io

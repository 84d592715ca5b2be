#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "io/file/descriptor.hpp"
#include "io/file/signals.hpp"

namespace movetext::engine {

using Clock = std::chrono::steady_clock;

/// A program that we exchange lines with. It has a process group of its own, which ends with this object or with
/// a signal to us. Its standard error is ours, unless it is to be read with its output. Whatever goes wrong is thrown
/// as a Failure.
class Process {
public:
    /// No shell reads the name. One without a slash is looked for on PATH, and then where Debian keeps games.
    explicit Process(const std::string& program, bool read_errors = false);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { end(); }

    void write_line(std::string line, Clock::time_point deadline);

    /// Nothing once the deadline has passed. The line lasts until the next call.
    std::optional<std::string_view> read_line(Clock::time_point deadline);

private:
    /// Kills the group, and gives the program's wait status.
    int end();
    [[noreturn]] void report_end();

    std::atomic<int> id_ = 0;
    io::OnInterrupt on_interrupt_;
    io::Descriptor input_;
    io::Descriptor output_;
    std::optional<int> end_;  ///< its wait status, once it has stopped taking lines
    std::string received_;
    std::size_t taken_ = 0;
};

}  // namespace movetext::engine

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace movetext::pipeline {

/// A bar on standard error. It appears only once a run has taken a while.
class Progress {
public:
    Progress(bool enabled, std::optional<std::uint64_t> total_bytes) : enabled_{enabled}, total_bytes_{total_bytes} {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    void update(std::uint64_t bytes, std::uint64_t games);
    /// Makes way for other text.
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    bool enabled_;
    std::optional<std::uint64_t> total_bytes_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_draw_ = start_ + std::chrono::milliseconds{250};
    bool drawn_ = false;
};

/// The bar's text, in fewer than `width` columns.
std::string progress_line(std::uint64_t bytes, std::optional<std::uint64_t> total_bytes, std::uint64_t games,
                          double seconds, int width);

}  // namespace movetext::pipeline

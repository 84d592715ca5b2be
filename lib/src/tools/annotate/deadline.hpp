#pragma once

#include <array>
#include <chrono>
#include <csignal>
#include <optional>
#include <string>

namespace movetext::annotate {

/// When a review is to stop and keep what it has finished.
class Deadline {
public:
    /// `time_limit` is empty or such as "2h" and "1h30m"; anything else throws UsageError. With `hears_signals`, Ctrl-C
    /// and its kin end the review and not the program, for as long as this object lives.
    Deadline(const std::string& time_limit, bool hears_signals);
    Deadline(const Deadline&) = delete;
    Deadline& operator=(const Deadline&) = delete;
    ~Deadline();

    /// No further game is to be begun.
    bool has_passed() const;
    /// The number of the signal that was heard, or 0. A game in hand is then given up too.
    static int signal();

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

    std::optional<std::chrono::steady_clock::time_point> end_;
    std::optional<std::array<struct sigaction, signals.size()>> handlers_before_;
};

}  // namespace movetext::annotate

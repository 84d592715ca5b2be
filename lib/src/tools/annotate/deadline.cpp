#include "tools/annotate/deadline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/usage_error.hpp"

namespace movetext::annotate {
namespace {

/// A signal handler takes no arguments of ours, so this has to be global.
std::atomic<int>& heard_signal() {
    static constinit std::atomic<int> number = 0;
    return number;
}

std::optional<double> seconds_in(std::string_view written) {
    constexpr std::pair<std::string_view, double> units[] = {{"h", 3600}, {"min", 60}, {"m", 60}, {"s", 1}};
    constexpr double year = 365 * 24 * 3600;
    double seconds = 0;
    while (!written.empty()) {
        const std::size_t digits = std::min(written.find_first_not_of("0123456789."), written.size());
        const auto number = text::parse_number(written.substr(0, digits));
        const std::string_view rest = text::trim(written.substr(digits));
        const auto* unit = std::ranges::find_if(units, [&](const auto& one) { return rest.starts_with(one.first); });
        if (!number || unit == std::end(units)) return std::nullopt;
        seconds += *number * unit->second;
        written = text::trim(rest.substr(unit->first.size()));
    }
    return seconds > 0 ? std::optional{std::min(seconds, year)} : std::nullopt;
}

}  // namespace

Deadline::Deadline(const std::string& time_limit, bool hears_signals) {
    if (!time_limit.empty()) {
        const auto seconds = seconds_in(time_limit);
        if (!seconds) {
            throw tools::UsageError{
                fmt::format("--time-limit needs a time with its unit, as in 2h, 1h30m or 45s, not \"{}\"",
                            text::printable(time_limit))};
        }
        end_ = std::chrono::steady_clock::now() + std::chrono::milliseconds{static_cast<std::int64_t>(*seconds * 1000)};
    }
    if (!hears_signals) return;
    auto& before = handlers_before_.emplace();
    struct sigaction action {};
    action.sa_handler = [](int number) { heard_signal() = number; };
    action.sa_flags = SA_RESTART;
    for (std::size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], nullptr, &before[i]);
        if (before[i].sa_handler != SIG_IGN) sigaction(signals[i], &action, nullptr);
    }
}

Deadline::~Deadline() {
    for (std::size_t i = 0; handlers_before_ && i < signals.size(); ++i)
        sigaction(signals[i], &(*handlers_before_)[i], nullptr);
    heard_signal() = 0;
}

bool Deadline::has_passed() const {
    return signal() != 0 || (end_ && std::chrono::steady_clock::now() >= *end_);
}

int Deadline::signal() {
    return heard_signal();
}

}  // namespace movetext::annotate

#include "tools/annotate/deadline.hpp"

#include <atomic>

#include "tools/time_limit.hpp"

namespace movetext::annotate {
namespace {

/// A signal handler takes no arguments of ours, so this has to be global.
std::atomic<int>& heard_signal() {
    static constinit std::atomic<int> number = 0;
    return number;
}

}  // namespace

Deadline::Deadline(const std::string& time_limit, bool hears_signals) {
    if (!time_limit.empty()) end_ = std::chrono::steady_clock::now() + tools::parse_time_limit(time_limit);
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

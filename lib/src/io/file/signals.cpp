#include "io/file/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>

namespace movetext::io {

/// A signal handler takes no arguments of ours, so this list has to be global.
struct InterruptList {
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    static inline std::atomic_flag busy;
    static inline OnInterrupt* newest = nullptr;

    static sigset_t signal_set() {
        sigset_t set;
        sigemptyset(&set);
        for (const int number : signals) sigaddset(&set, number);
        return set;
    }

    static void take() {
        while (busy.test_and_set(std::memory_order_acquire)) {
        }
    }

    /// The thread blocks the signals meanwhile, so a handler never waits for the thread that it interrupted.
    template <class Change>
    static void edit(Change change) {
        const sigset_t blocked = signal_set();
        sigset_t before;
        pthread_sigmask(SIG_BLOCK, &blocked, &before);
        take();
        change();
        busy.clear(std::memory_order_release);
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
    }

    static void handle(int number) {
        take();  // for good: other threads must start nothing more that would need undoing
        for (const OnInterrupt* entry = newest; entry; entry = entry->older_) entry->action_();
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
};

void handle_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int number : InterruptList::signals) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        if (action.sa_handler == SIG_IGN) continue;  // as under nohup
        action.sa_handler = InterruptList::handle;
        action.sa_mask = InterruptList::signal_set();
        sigaction(number, &action, nullptr);
    }
}

OnInterrupt::OnInterrupt(std::function<void()> action) : action_{std::move(action)} {
    InterruptList::edit([this] {
        older_ = InterruptList::newest;
        if (older_) older_->newer_ = this;
        InterruptList::newest = this;
    });
}

OnInterrupt::~OnInterrupt() {
    InterruptList::edit([this] {
        if (older_) older_->newer_ = newer_;
        (newer_ ? newer_->older_ : InterruptList::newest) = older_;
    });
}

void without_interrupts(const std::function<void()>& work) {
    InterruptList::edit(std::cref(work));
}

}  // namespace movetext::io

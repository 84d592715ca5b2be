#pragma once

#include <functional>

namespace movetext::io {

/// For a program's `main`. Failed writes then throw instead of ending the process, and SIGINT, SIGTERM, SIGHUP and
/// SIGQUIT run every living OnInterrupt before they take their usual effect.
void handle_signals();

/// Something to undo if a signal ends the program while this object lives.
class OnInterrupt {
public:
    /// The action runs in a signal handler, so it may only make plain system calls.
    explicit OnInterrupt(std::function<void()> action);
    OnInterrupt(const OnInterrupt&) = delete;
    OnInterrupt& operator=(const OnInterrupt&) = delete;
    ~OnInterrupt();

private:
    friend struct InterruptList;

    std::function<void()> action_;
    OnInterrupt* older_ = nullptr;
    OnInterrupt* newer_ = nullptr;
};

/// Holds those signals back until `work` is done. It may not throw, nor make or destroy an OnInterrupt.
void without_interrupts(const std::function<void()>& work);

}  // namespace movetext::io

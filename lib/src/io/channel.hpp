#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace movetext::io {

/// Items that a thread of its own makes a little ahead of the one thread that takes them.
template <class Item>
class Channel {
public:
    explicit Channel(std::size_t capacity) : capacity_{capacity} {}
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    /// Waits for the maker, whose next put() says no.
    ~Channel() {
        change([&] { abandoned_ = true; });
        if (maker_.joinable()) maker_.join();
    }

    /// Runs `make` on that thread, unless it has been started. What it throws, take() throws after the last item.
    void start(const std::function<void()>& make) {
        if (maker_.joinable()) return;
        maker_ = std::thread{[this, make] {
            try {
                make();
            } catch (...) {
                failure_ = std::current_exception();
            }
            change([&] { ended_ = true; });
        }};
    }

    /// For the maker; false if no more is wanted. A full channel has to be half emptied first, so that the maker runs
    /// in long stretches.
    bool put(Item item) {
        std::unique_lock lock{mutex_};
        if (items_.size() >= capacity_)
            changed_.wait(lock, [&] { return items_.size() <= capacity_ / 2 || abandoned_; });
        if (!abandoned_) items_.push_back(std::move(item));
        changed_.notify_all();
        return !abandoned_;
    }

    /// False if take() would still have to wait after this time.
    bool wait(std::chrono::milliseconds patience) {
        std::unique_lock lock{mutex_};
        return is_ready() || (patience.count() > 0 && changed_.wait_for(lock, patience, [&] { return is_ready(); }));
    }

    /// Nothing at the end.
    std::optional<Item> take() {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [&] { return is_ready(); });
        if (items_.empty() && failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
        if (items_.empty()) return std::nullopt;
        Item item = std::move(items_.front());
        items_.pop_front();
        changed_.notify_all();
        return item;
    }

    bool is_used_up() const {
        const std::lock_guard lock{mutex_};
        return ended_ && items_.empty();
    }

private:
    bool is_ready() const { return ended_ || !items_.empty(); }
    void change(const std::function<void()>& make) {
        const std::lock_guard lock{mutex_};
        make();
        changed_.notify_all();
    }

    std::size_t capacity_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> items_;
    std::exception_ptr failure_;  ///< the maker's own until it has ended
    bool ended_ = false;
    bool abandoned_ = false;
    std::thread maker_;
};

}  // namespace movetext::io

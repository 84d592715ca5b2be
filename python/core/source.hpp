#pragma once

#include <unistd.h>

#include <atomic>
#include <memory>
#include <movetext/error.hpp>
#include <mutex>
#include <vector>

namespace movetext::python {

/// Something that has threads, which must end before the process does.
class Closable {
public:
    virtual ~Closable() = default;
    virtual void close() = 0;

    /// These two need the GIL.
    static void close_at_exit(const std::shared_ptr<Closable>& one) {
        std::erase_if(living(), [](const auto& other) { return other.expired(); });
        living().push_back(one);
    }
    static void close_all() {
        for (const auto& entry : living()) {
            if (const auto one = entry.lock()) one->close();
        }
    }

private:
    static std::vector<std::weak_ptr<Closable>>& living() {
        static std::vector<std::weak_ptr<Closable>> all;
        return all;
    }
};

/// A Reader, a Table or a Writer that any thread may use or close, in any order, and that survives a fork.
template <class Reading>
class Source : public Closable {
public:
    explicit Source(Reading reading) : reading_{std::make_unique<Reading>(std::move(reading))} {}
    ~Source() override { Source::close(); }

    /// Gives `work` the reading, on one thread at a time.
    template <class Work>
    auto use(Work work) {
        pid_t owner = 0;
        if (!owner_.compare_exchange_strong(owner, getpid()) && is_inherited())
            throw Error{"this was begun in another process; begin one in each, as with the option shard"};
        const std::lock_guard lock{mutex_};
        if (closing_) throw Error{"this reading has been closed"};
        return work(*reading_);
    }

    void close() override {
        closing_ = true;
        if (is_inherited()) {
            [[maybe_unused]] const Reading* const left = reading_.release();  // its threads and files are the parent's
            return;
        }
        const std::lock_guard lock{mutex_};
        reading_.reset();
    }

private:
    bool is_inherited() const { return owner_ != 0 && owner_ != getpid(); }

    std::unique_ptr<Reading> reading_;
    std::mutex mutex_;
    std::atomic<bool> closing_ = false;
    std::atomic<pid_t> owner_ = 0;  ///< the process that first used it
};

}  // namespace movetext::python

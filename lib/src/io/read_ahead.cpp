#include "io/read_ahead.hpp"

#include <array>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <string_view>
#include <thread>

namespace movetext::io {
namespace {

class AheadSource final : public Source {
public:
    explicit AheadSource(std::unique_ptr<Source> source) : source_{std::move(source)}, thread_{[this] { produce(); }} {}
    AheadSource(const AheadSource&) = delete;
    AheadSource& operator=(const AheadSource&) = delete;

    ~AheadSource() override {
        change([&] { abandoned_ = true; });
        thread_.join();
    }

    std::size_t read(std::span<char> buffer) override {
        {
            std::unique_lock lock{mutex_};
            changed_.wait(lock, [&] { return filled_ > emptied_ || ended_; });
            if (filled_ == emptied_ && failure_) std::rethrow_exception(failure_);
            if (filled_ == emptied_) return 0;
        }
        std::string_view& unread = blocks_[emptied_ % blocks_.size()].unread;
        const std::size_t size = unread.copy(buffer.data(), buffer.size());
        unread.remove_prefix(size);
        if (unread.empty()) change([&] { ++emptied_; });
        return size;
    }

    bool ready(std::chrono::milliseconds /*patience*/) override { return true; }

private:
    static constexpr std::size_t block_bytes = 1 << 20;

    struct Block {
        std::unique_ptr<char[]> bytes = std::make_unique_for_overwrite<char[]>(block_bytes);
        std::string_view unread;
    };

    template <class Change>
    void change(Change make) {
        const std::lock_guard lock{mutex_};
        make();
        changed_.notify_all();
    }

    /// Waits until half of the blocks are free once all are full, so that this thread runs in long stretches.
    bool wait_for_room() {
        std::unique_lock lock{mutex_};
        if (filled_ - emptied_ == blocks_.size()) {
            changed_.wait(lock, [&] { return filled_ - emptied_ <= blocks_.size() / 2 || abandoned_; });
        }
        return !abandoned_;
    }

    void produce() {
        std::exception_ptr failure;
        try {
            while (wait_for_room()) {
                Block& block = blocks_[filled_ % blocks_.size()];
                block.unread = {block.bytes.get(), source_->read({block.bytes.get(), block_bytes})};
                if (block.unread.empty()) break;
                change([&] { ++filled_; });
            }
        } catch (...) {
            failure = std::current_exception();
        }
        change([&] {
            failure_ = failure;
            ended_ = true;
        });
    }

    std::unique_ptr<Source> source_;
    std::array<Block, 12> blocks_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t filled_ = 0;
    std::size_t emptied_ = 0;
    std::exception_ptr failure_;
    bool ended_ = false;
    bool abandoned_ = false;
    std::thread thread_;
};

}  // namespace

std::unique_ptr<Source> ahead_source(std::unique_ptr<Source> source) {
    return std::make_unique<AheadSource>(std::move(source));
}

}  // namespace movetext::io

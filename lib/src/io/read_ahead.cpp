#include "io/read_ahead.hpp"

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "io/error.hpp"

namespace movetext::io {
namespace {

/// Hands out blocks, and takes them back from whichever thread lets go of one last.
class BlockPool : public std::enable_shared_from_this<BlockPool> {
public:
    static constexpr std::size_t headroom = 320 << 10;  ///< for what the reader has left of the block before
    static constexpr std::size_t room = 2 << 20;

    std::shared_ptr<char[]> take() {
        std::unique_ptr<char[]> block;
        if (const std::lock_guard lock{mutex_}; !free_.empty()) {
            block = std::move(free_.back());
            free_.pop_back();
        } else {
            free_.reserve(++made_);  // so that giving a block back cannot fail
            block = std::make_unique_for_overwrite<char[]>(headroom + room);
        }
        return {block.release(), [pool = shared_from_this()](char* bytes) {
                    const std::lock_guard lock{pool->mutex_};
                    pool->free_.emplace_back(bytes);
                }};
    }

private:
    std::mutex mutex_;
    std::vector<std::unique_ptr<char[]>> free_;
    std::size_t made_ = 0;
};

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
        if (!wait_for_bytes()) return 0;
        const std::size_t size = current_.bytes.copy(buffer.data(), buffer.size());
        current_.bytes.remove_prefix(size);
        return size;
    }

    std::optional<Loan> lend(std::string_view kept) override {
        if (kept.size() > BlockPool::headroom || !wait_for_bytes()) return std::nullopt;
        Loan loan = std::exchange(current_, {});
        char* const begin = loan.storage.get() + (loan.bytes.data() - loan.storage.get()) - kept.size();
        loan.bytes = {begin, kept.copy(begin, kept.size()) + loan.bytes.size()};
        return loan;
    }

    bool ready(std::chrono::milliseconds /*patience*/) override { return true; }

private:
    static constexpr std::size_t most_blocks = 6;

    template <class Change>
    void change(Change make) {
        const std::lock_guard lock{mutex_};
        make();
        changed_.notify_all();
    }

    /// False at the end.
    bool wait_for_bytes() {
        if (!current_.bytes.empty()) return true;
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [&] { return !filled_.empty() || ended_; });
        if (filled_.empty() && failure_) std::rethrow_exception(failure_);
        if (filled_.empty()) return false;
        current_ = std::move(filled_.front());
        filled_.pop_front();
        changed_.notify_all();
        return true;
    }

    /// Waits until half of the blocks are used up once all are full, so that this thread runs in long stretches.
    bool wait_for_room() {
        std::unique_lock lock{mutex_};
        if (filled_.size() == most_blocks)
            changed_.wait(lock, [&] { return filled_.size() <= most_blocks / 2 || abandoned_; });
        return !abandoned_;
    }

    /// False at the end. What was read before a failure is handed on too.
    bool fill_block(std::exception_ptr& failure) {
        const std::shared_ptr<char[]> storage = pool_->take();
        const std::span<char> room{storage.get() + BlockPool::headroom, BlockPool::room};
        std::size_t size = 0;
        std::size_t last = 0;
        try {
            while (size < room.size() / 2 && (last = source_->read(room.subspan(size))) > 0) size += last;
        } catch (const Error&) {
            failure = std::current_exception();
        }
        if (size > 0) change([&] { filled_.push_back({storage, {room.data(), size}}); });
        return last > 0 && !failure;
    }

    void produce() {
        std::exception_ptr failure;
        try {
            while (wait_for_room() && fill_block(failure)) continue;
        } catch (...) {
            failure = std::current_exception();
        }
        change([&] {
            failure_ = failure;
            ended_ = true;
        });
    }

    std::unique_ptr<Source> source_;
    std::shared_ptr<BlockPool> pool_ = std::make_shared<BlockPool>();
    Loan current_;  // the reader's alone
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Loan> filled_;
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

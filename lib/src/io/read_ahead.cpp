#include "io/read_ahead.hpp"

#include <mutex>
#include <vector>

#include "io/channel.hpp"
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
    explicit AheadSource(std::unique_ptr<Source> source) : source_{std::move(source)} {
        filled_.start([this] {
            while (fill_block()) continue;
        });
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
    /// False at the end.
    bool wait_for_bytes() {
        if (current_.bytes.empty()) current_ = filled_.take().value_or(Loan{});
        return !current_.bytes.empty();
    }

    /// False at the end. What was read before a failure is handed on too.
    bool fill_block() {
        const std::shared_ptr<char[]> storage = pool_->take();
        const std::span<char> room{storage.get() + BlockPool::headroom, BlockPool::room};
        std::size_t size = 0;
        std::size_t last = 0;
        const auto hand_on = [&] { return size > 0 && filled_.put({storage, {room.data(), size}}); };
        try {
            while (size < room.size() / 2 && (last = source_->read(room.subspan(size))) > 0) size += last;
        } catch (const Error&) {
            hand_on();
            throw;
        }
        return hand_on() && last > 0;
    }

    std::unique_ptr<Source> source_;
    std::shared_ptr<BlockPool> pool_ = std::make_shared<BlockPool>();
    Loan current_;  // the reader's alone
    Channel<Loan> filled_{5};
};

}  // namespace

std::unique_ptr<Source> ahead_source(std::unique_ptr<Source> source) {
    return std::make_unique<AheadSource>(std::move(source));
}

}  // namespace movetext::io

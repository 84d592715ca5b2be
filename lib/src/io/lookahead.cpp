#include "io/lookahead.hpp"

#include "io/error.hpp"

namespace movetext::io {

Lookahead::Lookahead(std::unique_ptr<Source> source, std::size_t capacity)
    : source_{std::move(source)}, capacity_{capacity} {
    // Long enough for a busy writer to refill its pipe, and too short for a person to notice.
    constexpr std::chrono::milliseconds pause{20};
    const auto deadline = std::chrono::steady_clock::now() + 5 * pause;
    while (extend()) {
        const bool patient = std::chrono::steady_clock::now() < deadline;
        if (!source_->ready(patient ? pause : std::chrono::milliseconds::zero())) break;
    }
}

bool Lookahead::extend() {
    if (ended_ || size_ == capacity_) return false;
    std::size_t size = 0;
    try {
        size = source_->read({head_.get() + size_, capacity_ - size_});
    } catch (const Error&) {
        damage_ = std::current_exception();
    }
    size_ += size;
    ended_ = size == 0;
    return !ended_;
}

std::size_t Lookahead::read(std::span<char> buffer) {
    if (given_ < size_) {
        const std::size_t size = head().copy(buffer.data(), buffer.size());
        given_ += size;
        return size;
    }
    if (damage_) std::rethrow_exception(damage_);
    return ended_ ? 0 : source_->read(buffer);
}

bool Lookahead::ready(std::chrono::milliseconds patience) {
    return given_ < size_ || ended_ || source_->ready(patience);
}

}  // namespace movetext::io

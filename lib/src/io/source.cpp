#include "io/source.hpp"

#include <algorithm>
#include <array>

namespace movetext::io {
namespace {

class MemorySource final : public Source {
public:
    MemorySource(std::string bytes, std::unique_ptr<Source> rest) : bytes_{std::move(bytes)}, rest_{std::move(rest)} {}

    std::size_t read(std::span<char> buffer) override {
        if (is_at_rest()) return rest_->read(buffer);
        const std::size_t size = bytes_.copy(buffer.data(), buffer.size(), given_);
        given_ += size;
        return size;
    }
    bool ready(std::chrono::milliseconds patience) override { return !is_at_rest() || rest_->ready(patience); }

private:
    bool is_at_rest() const { return given_ == bytes_.size() && rest_; }

    std::string bytes_;
    std::size_t given_ = 0;
    std::unique_ptr<Source> rest_;
};

}  // namespace

bool Source::read_onto(std::string& out, std::size_t count) {
    std::array<char, 64 << 10> block;
    while (count > 0) {
        const std::size_t size = read({block.data(), std::min(count, block.size())});
        if (size == 0) return false;
        out.append(block.data(), size);
        count -= size;
    }
    return true;
}

std::unique_ptr<Source> memory_source(std::string bytes, std::unique_ptr<Source> rest) {
    return std::make_unique<MemorySource>(std::move(bytes), std::move(rest));
}

}  // namespace movetext::io

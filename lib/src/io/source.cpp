#include "io/source.hpp"

namespace movetext::io {
namespace {

class MemorySource final : public Source {
public:
    explicit MemorySource(std::string bytes) : bytes_{std::move(bytes)} {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t size = bytes_.copy(buffer.data(), buffer.size(), given_);
        given_ += size;
        return size;
    }
    bool ready(std::chrono::milliseconds /*patience*/) override { return true; }

private:
    std::string bytes_;
    std::size_t given_ = 0;
};

}  // namespace

std::unique_ptr<Source> memory_source(std::string bytes) {
    return std::make_unique<MemorySource>(std::move(bytes));
}

}  // namespace movetext::io

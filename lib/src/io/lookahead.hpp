#pragma once

#include <exception>
#include <memory>
#include <string_view>

#include "io/source.hpp"

namespace movetext::io {

/// A source whose first bytes can be looked at before they are read. Later reads pass straight through.
class Lookahead final : public Source {
public:
    /// Waits for the first byte, then gathers what follows without a pause.
    explicit Lookahead(std::unique_ptr<Source> source, std::size_t capacity = 64 << 10);

    std::string_view head() const { return {head_.get() + given_, size_ - given_}; }
    /// Waits for the head to grow; false if it cannot.
    bool extend();

    std::size_t read(std::span<char> buffer) override;
    bool ready(std::chrono::milliseconds patience) override;

private:
    std::unique_ptr<Source> source_;
    std::size_t capacity_;
    std::unique_ptr<char[]> head_ = std::make_unique_for_overwrite<char[]>(capacity_);
    std::size_t size_ = 0;
    std::size_t given_ = 0;
    bool ended_ = false;
    std::exception_ptr damage_;  // held back until the head has been read
};

}  // namespace movetext::io

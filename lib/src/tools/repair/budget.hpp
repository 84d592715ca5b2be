#pragma once

#include <cstdint>

namespace movetext::repair {

/// The work that one game may take. It is counted in positions, so the outcome is the same on any machine.
class Budget {
public:
    static constexpr std::uint64_t usual = 3'000'000;

    explicit Budget(std::uint64_t positions) : limit_{positions} {}

    void spend(std::uint64_t positions) { spent_ += positions; }
    bool exhausted() const { return spent_ > limit_; }

private:
    std::uint64_t limit_;
    std::uint64_t spent_ = 0;
};

}  // namespace movetext::repair

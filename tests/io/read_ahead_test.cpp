#include <doctest/doctest.h>

#include <array>

#include "io/error.hpp"
#include "io/read_ahead.hpp"
#include "io/scratch.hpp"

using namespace movetext;

namespace {

/// Gives each of the bytes 0 to 99 in a read of its own, and then fails.
class Failing final : public io::Source {
public:
    std::size_t read(std::span<char> buffer) override {
        if (next_ == 100) throw io::Error{"damaged"};
        buffer[0] = next_++;
        return 1;
    }
    bool ready(std::chrono::milliseconds /*patience*/) override { return true; }

private:
    char next_ = 0;
};

}  // namespace

TEST_CASE("lent blocks and copied bytes make up the stream, and a loan outlives its source") {
    const std::string text = test::numbered_games(300'000);
    auto source = io::ahead_source(io::memory_source(text));
    std::string copied(1000, '\0');
    REQUIRE(source->read(copied) == copied.size());
    std::vector<io::Loan> loans;
    for (std::string_view kept = copied; auto loan = source->lend(kept);) {
        kept = loan->bytes.substr(loan->bytes.size() - copied.size());
        loans.push_back(std::move(*loan));
    }
    source.reset();
    CHECK(loans.size() > 1);
    std::string joined = copied;
    for (const io::Loan& loan : loans) {
        CHECK(joined.ends_with(loan.bytes.substr(0, copied.size())));
        joined += loan.bytes.substr(copied.size());
    }
    CHECK((joined == text));
}

TEST_CASE("reading ahead gives every byte before the damage, and can be given up at any point") {
    for (const int wanted : {0, 5, 100}) {
        const auto source = io::ahead_source(std::make_unique<Failing>());
        std::array<char, 1> buffer{};
        for (int byte = 0; byte < wanted; ++byte) {
            REQUIRE(source->read(buffer) == 1);
            REQUIRE(buffer[0] == byte);
        }
        if (wanted == 100) CHECK_THROWS_WITH_AS(source->read(buffer), "damaged", io::Error);
    }
}

#include <doctest/doctest.h>

#include <random>
#include <set>
#include <string>
#include <vector>

#include "io/scratch/distinct.hpp"

using namespace movetext;

TEST_CASE("the first of each value is found, however few fit in memory") {
    // With 3, the parts overflow in their turn.
    for (const std::size_t capacity : {3U, 1000U, 100'000U}) {
        std::mt19937 random{7};
        std::set<std::string> seen;
        std::vector<bool> expected;
        io::Distinct distinct{capacity};
        std::string verdicts;
        for (int i = 0; i < 20'000; ++i) {
            const std::string value = std::to_string(random() % 9000);
            expected.push_back(seen.insert(value).second);
            std::string hash;
            io::Distinct::append_hash(value, hash);
            verdicts += distinct.offer(hash);
        }
        CHECK(distinct.has_overflowed() == (capacity < seen.size()));

        distinct.settle();
        std::vector<bool> found;
        found.reserve(verdicts.size());
        for (const char verdict : verdicts) found.push_back(distinct.is_first(verdict));
        CHECK(found == expected);
    }
}

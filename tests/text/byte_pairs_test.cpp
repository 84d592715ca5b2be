#include "text/byte_pairs.hpp"

#include <doctest/doctest.h>

#include <string>

using namespace movetext;

TEST_CASE("every pair of bytes is judged by its sets, with and without wide vectors") {
    static constexpr text::BytePairs pairs{{{"0-9"}, text::all_but("\r\n")}, {text::all_but("a-c"), {"-="}}};
    for (int first = 0; first < 256; ++first) {
        for (int second = 0; second < 256; ++second) {
            const bool wanted = (first >= '0' && first <= '9' && second != '\r' && second != '\n') ||
                                ((first < 'a' || first > 'c') && (second == '-' || second == '='));
            const std::size_t at = second % 64;
            std::string bytes(65, ' ');
            bytes[at] = static_cast<char>(first);
            bytes[at + 1] = static_cast<char>(second);
            const std::uint64_t found = text::scan_widely([&]<class Block>() { return pairs.in<Block>(bytes.data()); });
            REQUIRE((found >> at & 1U) == (wanted ? 1U : 0U));
            REQUIRE(pairs.in<text::Block>(bytes.data()) == found);
        }
    }
}

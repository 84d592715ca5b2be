#include "record/commands.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <random>

#include "record/game.hpp"

using namespace movetext;

TEST_CASE("a lone clock is exactly a comment that the full path reads as a clock and writes back unchanged") {
    CHECK(record::lone_clock("[%clk 1:02:03]") == 3'723'000);
    CHECK(record::lone_clock("[%clk 0:00:09.5]") == 9'500);

    std::mt19937 random{7};
    int taken = 0;
    for (int round = 0; round < 20'000; ++round) {
        std::string comment = round % 2 == 0 ? "[%clk 0:12:34]" : "[%clk 2:59:00.7]";
        for (int change = 0; change < 2; ++change) comment[random() % comment.size()] = "0569.:] "[random() % 8];
        const auto clock = record::lone_clock(comment);
        if (!clock) continue;
        ++taken;
        const record::Commentary full = record::split_commands({&comment, 1});
        CHECK(full == record::Commentary{.clock = clock});
        CHECK(record::join_commands(full) == std::vector{comment});
    }
    CHECK(taken > 100);
}

TEST_CASE("two spaces become one wherever they stand in a comment") {
    for (std::size_t at = 1; at < 50; ++at) {
        const std::string left(at, 'a');
        const std::string right(50 - at, 'b');
        std::string buffer;
        CHECK(record::tidy_comment(fmt::format(" {}  {} ", left, right), buffer) == fmt::format("{} {}", left, right));
        CHECK(record::tidy_comment(left + "\nb", buffer) == left + " b");
    }
}

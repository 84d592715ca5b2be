#include <doctest/doctest.h>

#include "pipeline/input/selection.hpp"
#include "pipeline/input/shards.hpp"
#include "pipeline/report/progress.hpp"

using namespace movetext;
using namespace movetext::pipeline;

TEST_CASE("a selection holds its numbers and ranges") {
    const Selection selection = Selection::parse("3, 7-9").value();
    std::string held;
    for (int number = 1; number <= 10; ++number) held += selection.holds(number) ? std::to_string(number) : "";
    CHECK(held == "3789");
    CHECK_FALSE(selection.ends_by(8));
    CHECK(selection.ends_by(9));
    CHECK(Selection::parse("5-").value().holds(5'000'000'000));
    for (const char* wrong : {"", "0", "3-2", "-4", "1,,2", "a", "1-2-3"}) CHECK_FALSE(Selection::parse(wrong));
}

TEST_CASE("a shard is counted from 1") {
    CHECK(Shard::parse("1/4").value().index == 0);
    for (const char* wrong : {"0/4", "5/4", "1/0", "2", "/", "-1/2"}) CHECK_FALSE(Shard::parse(wrong));
}

TEST_CASE("every offset is in exactly one share, also past the size that was expected") {
    for (const std::optional<std::uint64_t> size : {std::optional<std::uint64_t>{}, {0}, {3}, {100'000}}) {
        for (std::uint64_t offset = 0; offset < 200'000; offset += offset < 10 ? 1 : 997) {
            int holders = 0;
            for (std::uint64_t index = 0; index < 7; ++index) holders += Share{{index, 7}, size}.holds(offset) ? 1 : 0;
            REQUIRE(holders == 1);
        }
    }
}

TEST_CASE("small files are dealt out by size, and a large one is split") {
    const std::vector<io::Input> inputs{{"a", 30}, {"big", 900}, {"b", 10}, {"c", 20}};
    const auto names = [&](std::uint64_t index) {
        std::string dealt;
        for (const DealtInput& one : deal_inputs(inputs, {index, 2}))
            dealt += one.input.path + (one.shard.count > 1 ? "/2 " : " ");
        return dealt;
    };
    CHECK(names(0) == "a big/2 ");
    CHECK(names(1) == "big/2 b c ");
}

TEST_CASE("the progress bar shows rate and time left, and fits its terminal") {
    CHECK(progress_line(25'000'000, 100'000'000, 1234, 50, 62) ==
          "[#####---------------]  25%  1,234 games  0.5 MB/s  2:31 left");
    CHECK(progress_line(25'000'000, std::nullopt, 1, 5, 80) == "1 game  5.0 MB/s");
    CHECK(progress_line(25'000'000, 100'000'000, 1234, 50, 10).size() == 9);
}

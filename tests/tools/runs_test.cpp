// Each tool as a function, without a command line.
#include <doctest/doctest.h>

#include "io/scratch.hpp"
#include "support/files.hpp"
#include "tools/convert/convert.hpp"
#include "tools/filter/filter.hpp"
#include "tools/replay/replay.hpp"
#include "tools/validate/validate.hpp"

using namespace movetext;

namespace {

constexpr std::string_view fools_mate = "[White \"A\"]\n\n1. f3 e5 2. g4 {oh} Qh4# 0-1\n\n";
constexpr std::string_view blocked_queen = "[White \"B\"]\n\n1. Qh5 *\n\n";

struct TwoGames {
    TwoGames() {
        test::save("in.pgn", std::string{fools_mate}.append(blocked_queen));
        context.settings.paths = {"in.pgn"};
        context.output_path = "out";
    }

    test::Scratch scratch;
    games::Catalog known;
    tools::Context context{known};
};

}  // namespace

TEST_CASE_FIXTURE(TwoGames, "validate names the place of the illegal move") {
    CHECK(tools::validate(context, {.format = render::FindingFormat::brief}) == 1);
    CHECK(test::read_file("out").starts_with("in.pgn:7:4: error[illegal-move]"));
}

TEST_CASE_FIXTURE(TwoGames, "convert strips what it is told to, and can leave invalid games out") {
    tools::convert(context, {.to = &formats::format_named("pgn"), .strip = {"comments"}, .skip_invalid = true});
    CHECK(test::read_file("out").ends_with("\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"));
}

TEST_CASE_FIXTURE(TwoGames, "filter writes a match as it was written") {
    tools::filter(context, {.search = {.where = {"ending = \"checkmate\""}}});
    CHECK(test::read_file("out") == fools_mate);
}

TEST_CASE_FIXTURE(TwoGames, "replay stops each game at its last legal move") {
    CHECK(tools::replay_games(context, {.format = tools::BoardFormat::fen}) == 1);
    CHECK(test::read_file("out") ==
          "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\n"
          "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n");
}

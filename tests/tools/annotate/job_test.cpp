#include <doctest/doctest.h>

#include "io/scratch.hpp"
#include "support/files.hpp"
#include "tools/annotate/annotate.hpp"

using namespace movetext;

TEST_CASE("without the usual book, games get the other facts and keep the opening of an earlier run") {
    const test::Scratch scratch;
    test::save("in.pgn", "[AutoTags \"ECO\"] [ECO \"A00\"] 1. f3 e5 2. g4 Qh4# 0-1");
    games::Catalog known;
    tools::Context context{known};
    context.settings.paths = {"in.pgn"};
    context.output_path = "out.pgn";

    CHECK(tools::annotate_games(context, {.usual_openings = "absent.pgn"}) == 0);
    CHECK(test::read_file("out.pgn").ends_with(
        "[ECO \"A00\"]\n[PlyCount \"4\"]\n\n1. f3 e5 2. g4 Qh4# {[auto: Black wins by checkmate.]} 0-1\n\n"));
}

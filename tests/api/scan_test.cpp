#include <doctest/doctest.h>

#include "io/scratch.hpp"
#include "movetext/movetext.hpp"
#include "support/files.hpp"

using namespace movetext;

namespace {

std::vector<std::string> tournaments(std::size_t copies) {
    std::vector<std::string> paths(copies, test::project_path("samples/tournament.pgn"));
    return paths;
}

}  // namespace

TEST_CASE("a scan gives the games that match, in order, and counts all") {
    Reader reader = Reader::scan(tournaments(40), {.where = "Round = 1", .pattern = "mate"}, {.threads = 3});
    for (int copy = 0; copy < 40; ++copy) {
        CHECK(reader.next().value().tag("White") == "Adler, Ruth");
        CHECK(reader.next().value().tag("White") == "Cortés, Inés");
    }
    CHECK_FALSE(reader.next());
    CHECK(reader.summary().games == 600);
    CHECK_THROWS_AS(Reader::scan({"no/such/file.pgn"}), Error);
    CHECK_THROWS_AS(Reader::scan(tournaments(1), {.where = "("}), Error);
}

TEST_CASE("a scan can be dropped or stopped in the middle") {
    CHECK(Reader::scan(tournaments(200)).next());

    std::stop_source stop;
    Reader reader = Reader::scan(tournaments(200), {}, {.threads = 2, .stop = stop.get_token()});
    CHECK(reader.next());
    stop.request_stop();
    const auto read_on = [&] {
        while (reader.next()) {
        }
    };
    CHECK_THROWS_AS(read_on(), Error);
    CHECK_THROWS_AS(validate(tournaments(1), {}, {.stop = stop.get_token()}), Error);
}

TEST_CASE("a table has typed columns with nulls") {
    Table table{tournaments(1), Rows::moves, {"ply", "san", "clock", "mate", "board"}, {}, {.select = "1"}};
    CHECK(table.schema().at(2).type == Column::Type::real);
    const std::vector<Column> batch = table.next().value();
    REQUIRE(batch.at(0).rows == 13);
    CHECK(batch[0].integers.back() == 13);
    CHECK(std::get<std::string>(batch[1].at(12)) == "Nd5#");
    CHECK(batch[2].nulls == 13);
    CHECK(std::get<bool>(batch[3].at(12)));
    CHECK_FALSE(std::get<bool>(batch[3].at(11)));
    CHECK(std::get<std::string>(batch[4].at(0)).at(28) == 'P');
    CHECK_THROWS_AS(batch[0].at(13), Error);
    CHECK_FALSE(table.next());
}

TEST_CASE("a writer replaces the file of its games only by force, under any name") {
    const test::Scratch scratch;
    test::shell("echo 'Notes\n1. e4 *' >a.pgn && ln a.pgn twin.pgn");
    const Game game = Reader::open("a.pgn").next().value();
    CHECK_THROWS_AS(Writer{"twin.pgn"}.write(game), Error);
    CHECK_THROWS_AS(Writer{"a.pgn"}.commit(), Error);
    Writer forced{"a.pgn", Format::pgn, true};
    forced.write(game);
    forced.commit();
    CHECK(test::read_file("a.pgn") == to_text(game));
}

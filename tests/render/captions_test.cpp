#include "render/captions.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "render/prose.hpp"
#include "render/score_sheet.hpp"
#include "support/reading.hpp"
#include "text/strings.hpp"

namespace movetext::test {
namespace {

std::string heading(const std::string& tags) {
    const render::Heading parts = render::heading_of(read_game(tags + "\n\n1. e4 *"));
    return parts.title + " | " + parts.details + " | " + parts.collection;
}

TEST_CASE("a game is headed by its chapter, or else its players, or else its event") {
    const std::string players = R"([White "Adler"] [Black "Berg"])";
    CHECK(heading(R"([Event "Forks: One"] [Site "https://lichess.org/study/a"])") == "One | Forks | Forks");
    CHECK(heading(R"([Event "Forks: A: B"] [ChapterName "A: B"])") == "A: B | Forks | Forks");
    CHECK(heading(players + R"([StudyName "Forks"] [ChapterName "One"])") == "One | Adler – Berg, Forks | Forks");
    CHECK(heading(players + R"([Event "Open"] [ChapterName "Adler - Berg"])") == "Adler – Berg | Open | Open");
    CHECK(heading(R"([Event "Open: B"] [Site "Oslo"] [Date "1999.??.??"])") == "Open: B | Oslo, 1999 | Open: B");
    CHECK(heading(R"([Event "?"])") == " |  | ");
}

TEST_CASE("a game without a result is captioned by what the board decides") {
    const auto caption = [](std::string_view text) {
        const record::Game game = read_game(text);
        return render::result_caption(game, record::Walker{}.to_end(game));
    };
    CHECK(caption("1. f3 e5 2. g4 Qh4# 0-1") == "0-1, checkmate");
    CHECK(caption("1. f3 e5 2. g4 Qh4# *") == "checkmate");
    CHECK(caption("[Termination \"mate in 2\"]\n\n1. f3 *") == "*");
}

TEST_CASE("a blank line parts a comment's paragraphs, with any kind of line end") {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const record::Game game = read_game(fmt::format("{{{0}One{0}two.{0} {0}{0}Three.}} 1. e4 *", end));
        CHECK(render::comments_in_paragraphs(game, game.main_line().opening()) ==
              std::vector<std::string>{"One two.\nThree."});
    }
}

TEST_CASE("a short line ends a paragraph, unless it opens the comment") {
    const record::Game game = read_game("1. e4 {Two\nplans are open to White here:\n\n1) d4\n2) f4} *");
    const record::Move move = *game.main_line().moves().begin();
    CHECK(render::comments_in_paragraphs(game, move.notes)[0] == "Two plans are open to White here:\n1) d4\n2) f4");
}

TEST_CASE("a pass in Othello takes its half of a move") {
    const record::Game game = read_game("[Variant \"Othello\"]\n\nd3 c3 b3 b2 f5 a3 a1 c1 e3 d2 *");
    std::vector<render::ShownMove> moves;
    record::Walker walker;
    walker.walk(game, [&](const record::Ply& ply) {
        moves.push_back(render::shown_move(ply, walker, games::Notation::standard));
    });
    REQUIRE(moves.size() == 10);
    CHECK(render::numbered_move(moves[7]) == "4... c1");
    CHECK(render::numbered_move(moves[8]) == "5... e3");
    CHECK(render::numbered_move(moves[9]) == "6. d2");
    CHECK(text::join(render::score_sheet(game, moves, {.ascii = true}), "\n")
              .ends_with("5. pass     | e3\n  6. d2       |"));
    CHECK(written(game, "pgn").find("4. a1 c1 5... e3 6. d2") != std::string::npos);
}

}  // namespace
}  // namespace movetext::test

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "record/builder.hpp"
#include "record/edits.hpp"
#include "record/strip.hpp"
#include "record/walker.hpp"
#include "support/reading.hpp"
#include "text/strings.hpp"

using namespace movetext;
using record::Node;

namespace {

/// What each node's span holds, in brackets where the node was not played.
std::string spans_of(const record::Game& game) {
    std::vector<std::string> all;
    for (const Node& node : game.nodes) {
        const std::string written{node.span().in(game.source)};
        all.push_back(node.played ? written : "[" + written + "]");
    }
    return text::join(all, " ");
}

std::string movetext_of(const record::Game& game) {
    const std::string pgn = test::written(game, "pgn");
    return std::string{text::trim(std::string_view{pgn}.substr(pgn.find("\n\n")))};
}

}  // namespace

TEST_CASE("nodes stand in the order of the text, each with its span") {
    const record::Game game = test::read_game("[Event \"a\"]\n\n1. e2-e4 {best} (1. d4! d5 (1... f5)) e5 $14 *");
    CHECK(spans_of(game) == "e2-e4 {best} ( d4 ! d5 ( f5 ) ) e5 $14");
    CHECK(game.nodes[2].next() == &game.nodes[10]);
    CHECK(game.tags.at(0).span.in(game.source) == "[Event \"a\"]");
    CHECK(game.tags.at(0).value_span.in(game.source) == "a");
}

TEST_CASE("what follows an error is kept, but is no part of the line") {
    const record::Game game = test::read_game("1. e4 (1. Ke2 {why} e5) e5 2. Ke3 {no} (2. Nf3) Nc6 *");
    CHECK(spans_of(game) == "e4 ( [Ke2] [{why}] [e5] ) e5 [Ke3] [{no}] [(] [Nf3] ) [Nc6]");
    CHECK(test::moves_of(game) == "e4 e5");
    for (const record::Move move : game.main_line().moves()) CHECK(move.notes.comments().empty());
}

TEST_CASE("a comment is a view of the text unless its spaces or its encoding must change") {
    const record::Game game = test::read_game("1. e4 { as it is } {two\n  lines} {caf\xE9} { } ; one\n;more\n*");
    const record::Notes notes = (*game.main_line().moves()).notes;
    CHECK(game.comments(notes) == std::vector<std::string>{"as it is", "two lines", "café", "one more"});
    std::string buffer;
    CHECK(game.text(*notes.comments(), buffer).data() == game.source.data() + 8);
}

TEST_CASE("a glyph before the first move goes to that move, or becomes a comment") {
    CHECK(movetext_of(test::read_game("[A \"b\"] $1 {c} 1. e4 ($2 1. d4) ($3) *")) ==
          "{c} 1. e4 $1 (1. d4 $2) ({$3}) *");
}

TEST_CASE("the walker shows each move with its position, in variations too") {
    const record::Game game = test::read_game("1. e4 (1. d4 d5 (1... Nf6)) 1... c5 *");
    record::Walker walker;
    std::vector<std::string> seen;
    walker.walk_tree(game, [&](const record::Ply& ply) {
        seen.push_back(std::to_string(ply.half_move) + std::string{walker.spell()} +
                       walker.position().fen().substr(0, 11));
        return true;
    });
    CHECK(text::join(seen, " ") == "0e4rnbqkbnr/pp 0d4rnbqkbnr/pp 1d5rnbqkbnr/pp 1Nf6rnbqkb1r/pp 1c5rnbqkbnr/pp");
    CHECK(walker.position().fen() == "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");

    CHECK_FALSE(walker.walk(game, [](const record::Ply& /*ply*/) { return false; }));
    CHECK(walker.position().steps() == 1);
}

TEST_CASE("a set-up takes effect after its move has been visited") {
    const record::Game game = test::read_game("[GameType \"20\"] 1. 32-28 /FEN \"W:W31:B20\"/ 31-27 *");
    record::Walker walker;
    std::vector<int> men;
    walker.walk(game, [&](const record::Ply& /*ply*/) {
        men.push_back(walker.position().cells_of(games::Side::white).count());
    });
    CHECK(men == std::vector<int>{20, 1});
}

TEST_CASE("a detached game and its copies outlive the text and one another") {
    auto first = std::make_unique<record::Game>(test::read_game(std::string{"[White \"A \\\"B\\\"\"] 1. e4 {c} *"}));
    first->set_tag("Black", "D");
    record::Game copy = *first;
    first->set_tag("Event", "only in the first");
    first.reset();
    copy.set_tag("Site", "E");
    CHECK(copy.tag("White") == "A \"B\"");
    CHECK(copy.tag("Black") == "D");
    CHECK_FALSE(copy.tag("Event"));
    CHECK(movetext_of(copy) == "1. e4 {c} *");
}

TEST_CASE("notes are rewritten with their variations whole") {
    record::Game game = test::read_game("1. e4 (1. d4 {a}) e5 *");
    record::rewrite_notes(game, [&](std::size_t ply, std::vector<Node>& notes) {
        notes.insert(notes.begin(), game.make_node(Node::Kind::comment, std::to_string(ply)));
    });
    CHECK(movetext_of(game) == "{0} 1. e4 {1} (1. d4 {a}) 1... e5 {2} *");
}

TEST_CASE("stripping leaves no empty variation") {
    record::Game game = test::read_game("1. e4 $1 {a} ({b}) (1. d4 {c} $2) e5 *");
    record::strip(game, {.comments = true});
    CHECK(movetext_of(game) == "1. e4 $1 (1. d4 $2) 1... e5 *");
    record::strip(game, {.variations = true, .nags = true});
    CHECK(movetext_of(game) == "1. e4 e5 *");
}

TEST_CASE("edits leave all other text as it was") {
    const record::Game game = test::read_game("[White  \"A\"]\r\n1.e4   {x\r\ny} e5 *");
    for (const auto line_ends : {record::Edits::LineEnds::replaced, record::Edits::LineEnds::kept}) {
        record::Edits edits{game.source, line_ends};
        edits.replace(game.nodes.at(1).span(), "{z}");
        edits.replace(game.tags.at(0).value_span, "B");
        const bool kept = line_ends == record::Edits::LineEnds::kept;
        CHECK(edits.applied() == std::string{"[White  \"B\"]\r\n1.e4   {z}"} + (kept ? "\r\n" : "") + " e5 *");
    }
}

TEST_CASE("a tag that says nothing is not known") {
    for (const std::string value : {"", " ", "?", "??", "-", "????.??.??", "?.?.?"}) {
        CHECK(test::read_game("[Date \"" + value + "\"]\n\n*").known_tag("Date").empty());
    }
    const record::Game game = test::read_game("[Date \" ????.05.?? \"]\n\n*");
    CHECK(game.known_tag("Date") == "????.05.??");
    CHECK(game.known_tag("Event").empty());
}

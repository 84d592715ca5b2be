#include "io/file/inputs.hpp"

#include "io/scratch.hpp"

namespace movetext::test {
namespace {

std::string listed(const io::Listing& listing) {
    std::string paths;
    for (const io::Input& input : listing.inputs) paths += input.path + (input.error.empty() ? " " : "! ");
    return paths;
}

TEST_CASE("a folder gives its records in sorted order, and counts its other files") {
    const Scratch scratch;
    shell("mkdir -p d/b d/.git && cd d && touch c.PDN a.pgn b/z.pgn.zst notes.txt ._a.pgn .git/x.pgn && mkfifo p.pgn");
    save("d/games.json", R"([{"format": 1, "tags": {}, "moves": []}])");
    save("d/package.json", R"({"name": "site"})");
    const io::Listing listing = io::list_inputs({"d/"}, formats::recogniser);
    CHECK(listed(listing) == "d/a.pgn d/b/z.pgn.zst d/c.PDN d/games.json ");
    CHECK(listing.passed_over == 4);
}

TEST_CASE("link loops end, and a broken link to a record is an error") {
    const Scratch scratch;
    shell("mkdir d && cd d && touch a.pgn && ln -s ../d again && ln -s self self && ln -s gone b.pgn");
    CHECK(listed(io::list_inputs({"d"}, formats::recogniser)) == "d/a.pgn d/b.pgn! ");
}

TEST_CASE("named files are taken as given, whatever their names") {
    const Scratch scratch;
    save("z.txt", "1. e4");
    const io::Listing listing = io::list_inputs({"z.txt", "-", "absent.pgn"}, formats::recogniser);
    CHECK(listed(listing) == "z.txt - absent.pgn! ");
    CHECK(listing.inputs[0].size == 5U);
    CHECK(read_input("absent.pgn").error == "cannot be opened: no such file or directory");
    CHECK(listed(io::list_inputs({}, formats::recogniser)) == "- ");
}

}  // namespace
}  // namespace movetext::test

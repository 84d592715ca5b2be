// Prints the share of a file's games that the vector screen accepts.
#include <fmt/format.h>

#include <fstream>
#include <iterator>
#include <span>
#include <string>

#include "reader/screen/screen.hpp"
#include "syntax/gaps.hpp"

int main(int argc, char** argv) {
    using namespace movetext;
    if (argc != 2) return 2;
    std::ifstream file{argv[1]};
    const std::string bytes{std::istreambuf_iterator<char>{file}, {}};
    const std::string_view text = bytes;

    const games::Catalog catalog;
    const reader::ReadOptions options{.suggest = false};
    reader::GameReader reader{catalog, options};
    reader::Screen screen{reader};
    record::Game game;
    std::uint64_t games = 0;
    for (std::size_t at = 0; (at = syntax::read_gap(text, at).next_game) < text.size(); at += game.source.size()) {
        game.clear();
        screen.read(text.substr(at), game);
        screen.finish({&game, 1});
        ++games;
    }
    fmt::print("{} of {} games\n", screen.accepted(), games);
}

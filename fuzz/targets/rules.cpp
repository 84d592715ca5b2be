// Rules files. A game that is accepted must be playable, and one that is refused must have been complained of.
#include "fuzz.hpp"
#include "games/fairy/definition/rules_file.hpp"
#include "moves.hpp"

using namespace movetext;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::vector<std::string> problems;
    const games::Family family = games::fairy::read_rules(fuzz::text_of(data, size), "f", problems);
    for (const std::string& problem : problems) fuzz::require(problem.starts_with("f:"), "no place in: " + problem);
    if (family.variants.empty()) return 0;

    const games::Variant& variant = family.variants.back();
    fuzz::require(variant.fault.empty() || !problems.empty(), "a fault was not reported: " + variant.fault);
    if (!variant.fault.empty()) return 0;
    const auto position = variant.start();
    fuzz::check_fen(*position);
    for (std::size_t ply = 0; ply < 8 && position->count_moves() > 0; ++ply) {
        const std::vector<std::string> legal = position->legal_moves();
        const std::string& word = legal[(data[size - 1] + ply * size) % legal.size()];
        fuzz::require(position->clone()->play(word).legal(), word + " is listed, but refused in " + position->fen());
        fuzz::check_word(*position, word);
    }
    return 0;
}

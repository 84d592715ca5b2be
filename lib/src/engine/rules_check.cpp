#include "engine/rules_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "engine/failure.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::engine {
namespace {

[[noreturn]] void refuse_game(const games::Variant& variant, std::string_view cause) {
    throw UnknownGame{text::printable(fmt::format("does not know the rules of {}: {}", variant.name, cause))};
}

/// Has a second copy of the program check the file, and looks for a key of this game that it does not know.
void check_keys(const Setup& setup, const std::string& path, const games::Variant& variant) {
    constexpr std::string_view section_mark = "Parsing variant: ";
    constexpr std::string_view key_mark = "Invalid option: ";
    const auto deadline = Clock::now() + setup.timeout;
    Process checker{setup.program, true};
    checker.write_line("check " + path + "\nisready", deadline);
    std::string section;
    for (;;) {
        const auto read = checker.read_line(deadline);
        if (!read) throw Failure{"did not check the rules file in time"};
        const std::string_view line = text::trim(*read);
        if (line == "readyok") return;
        if (line.starts_with(section_mark)) section = line.substr(section_mark.size());
        if (!line.starts_with(key_mark)) continue;
        for (const auto& [its_section, key] : *variant.defining_keys) {
            if (its_section == section && key == line.substr(key_mark.size()))
                refuse_game(variant, "it has no key " + key);
        }
    }
}

/// Compares its legal moves with ours through a few random games, always the same ones.
void check_moves(Engine& engine, const games::Variant& variant) {
    constexpr int game_count = 4;
    constexpr int most_plies = 150;
    std::minstd_rand random{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    for (int game = 0; game < game_count; ++game) {
        const auto position = variant.start();
        std::string history = "startpos moves";
        for (int ply = 0; ply < most_plies; ++ply) {
            const std::vector<std::string> ours = position->legal_moves(games::Notation::engine);
            const std::vector<std::string> theirs = engine.legal_moves(history);
            if (!std::is_permutation(ours.begin(), ours.end(), theirs.begin(), theirs.end())) {
                refuse_game(variant, "it allows other moves in " + position->fen());
            }
            if (ours.empty()) break;
            const std::size_t chosen = random() % ours.size();
            history += " " + ours[chosen];
            position->play_nth(chosen);
        }
    }
}

}  // namespace

void check_defined_game(Engine& engine, const Setup& setup, const games::Variant& variant) {
    if (!engine.reads_rules_files()) refuse_game(variant, "they come from a rules file, and it reads none");
    for (const Setting& setting : setup.settings) {
        if (text::equal_ignoring_case(setting.name, "VariantPath")) check_keys(setup, setting.value, variant);
    }
    check_moves(engine, variant);
}

}  // namespace movetext::engine

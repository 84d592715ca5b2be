#include "games/fairy/definition/rules_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/catalog.hpp"
#include "games/fairy/castling.hpp"
#include "games/fairy/definition/built_in.hpp"
#include "games/fairy/definition/keys.hpp"
#include "games/fairy/definition/known_games.hpp"
#include "games/fairy/fen.hpp"
#include "text/unicode.hpp"

namespace movetext::games::fairy {
namespace {

/// A mistake in a key's value, which the section may have inherited.
void blame(Section& section, std::string_view key, std::string cause) {
    std::size_t line = section.line;
    for (const Setting& setting : section.settings) {
        if (setting.key == key) line = setting.line;
    }
    section.mistakes.push_back({line, key, std::move(cause)});
}

/// Finds the mistakes that show only when all keys are taken together.
void check_whole(const Definition& game, Section& section) try {
    if (game.castling && game.castling_rank > game.ranks) return blame(section, "castlingRank", "it is off the board");
    const State start = read_fen(Rulebook{game}, nullptr, game.start_fen, Rigour::strict).state;
    for (const Wing wing : {Wing::king, Wing::queen}) {
        const bool used =
            start.castling_rook(Side::white, wing) != nowhere || start.castling_rook(Side::black, wing) != nowhere;
        if (used && !castling_fits(game, wing)) {
            blame(section, wing == Wing::king ? "castlingKingsideFile" : "castlingQueensideFile",
                  "king or rook would castle off the board");
        }
    }
} catch (const BadFen& bad) {
    blame(section, "startFen", bad.cause);
}

std::string describe_mistake(const Mistake& mistake, std::string_view source_name) {
    constexpr std::size_t longest_key = 60;
    const std::string key = text::clipped(text::printable(mistake.key), longest_key);
    return fmt::format("{}:{}: {}: {}", text::printable(source_name), mistake.line, key,
                       text::printable(mistake.cause));
}

/// The section's own keys, after those that it inherits from the file's earlier games.
auto defining_keys(const Section& section, const std::vector<Variant>& earlier) {
    std::vector<std::pair<std::string, std::string>> keys;
    for (const Variant& game : earlier) {
        if (game.defining_keys && comparable_name(game.name) == comparable_name(section.parent))
            keys = *game.defining_keys;
    }
    for (const Setting& setting : section.settings) {
        if (!is_ignored_key(setting.key)) keys.emplace_back(section.name, setting.key);
    }
    return keys;
}

}  // namespace

Family read_rules(std::string_view text, std::string_view source_name, std::vector<std::string>& problems) {
    KnownGames known;
    known.add_built_in(fairy_games_ini);
    known.add_built_in(other_parents_ini);

    Family defined;
    const std::string plain = text::with_plain_spaces(text);
    for (Section& section : read_sections(plain)) {
        Definition definition = known.derive(section);
        const auto namesakes = std::erase_if(defined.variants, [&](const Variant& earlier) {
            return comparable_name(earlier.name) == comparable_name(section.name);
        });
        if (namesakes > 0) section.mistakes.push_back({section.line, section.name, "this game is defined twice"});
        if (section.mistakes.empty()) check_whole(definition, section);

        std::stable_sort(section.mistakes.begin(), section.mistakes.end(),
                         [](const Mistake& a, const Mistake& b) { return a.line < b.line; });
        for (const Mistake& mistake : section.mistakes) problems.push_back(describe_mistake(mistake, source_name));
        if (section.name.empty()) continue;
        auto keys = defining_keys(section, defined.variants);
        Variant& variant =
            defined.variants.emplace_back(known.add(section.name, std::move(definition), section.mistakes.empty()));
        variant.defining_keys = std::move(keys);
        if (!section.mistakes.empty()) variant.fault = describe_mistake(section.mistakes.front(), source_name);
    }
    return defined;
}

}  // namespace movetext::games::fairy

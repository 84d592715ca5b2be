#include "formats/pgn.hpp"

#include <algorithm>

#include "record/roster.hpp"
#include "syntax/results.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace movetext::formats {
namespace {

std::string_view unknown_value(std::string_view roster_name) {
    return roster_name == "Date" ? "????.??.??" : "?";
}

/// Names the game where the record did not, so that it reads back without a guess or an option.
void write_variant_tag(const record::Game& game, Flavour flavour, std::string& out) {
    const games::Variant& variant = *game.variant;
    const bool by_type =
        !variant.game_type.empty() && (flavour == Flavour::pdn || variant.script == games::Script::draughts);
    if (by_type && !game.tag("GameType")) {
        write_tag("GameType", variant.game_type, out);
    } else if (game.naming != record::Naming::tag && variant.name != "chess") {
        write_tag("Variant", variant.tag.empty() ? variant.name : variant.tag, out);
    }
}

void write_tags(const record::Game& game, Flavour flavour, std::string& out) {
    const auto roster = record::roster(*game.variant, game.tag("White").has_value());
    std::array<const record::Tag*, roster.size()> first{};
    for (std::size_t i = 0; i < roster.size(); ++i) {
        const auto found =
            std::find_if(game.tags.begin(), game.tags.end(), [&](const auto& tag) { return tag.name == roster[i]; });
        first[i] = found == game.tags.end() ? nullptr : &*found;
        if (roster[i] != "Result") {
            write_tag(roster[i], first[i] != nullptr ? std::string_view{first[i]->value} : unknown_value(roster[i]),
                      out);
            continue;
        }
        const std::string result =
            first[i] != nullptr ? syntax::result_of_tag(first[i]->value, game.variant->script) : "";
        write_tag("Result", result.empty() || result == "?" ? game.result : result, out);
    }
    for (const record::Tag& tag : game.tags) {
        // A Variant tag that says nothing would hide the one that is added.
        const bool replaced = game.naming != record::Naming::tag && game.variant->name != "chess" &&
                              text::equal_ignoring_case(tag.name, "Variant");
        if (!replaced && std::find(first.begin(), first.end(), &tag) == first.end())
            write_tag(tag.name, tag.value, out);
    }
    write_variant_tag(game, flavour, out);
}

}  // namespace

void write_tag(std::string_view name, std::string_view value, std::string& out) {
    out += '[';
    out += name;
    out += " \"";
    for (;;) {
        const std::size_t special =
            text::find_first(value, 0, [](text::Block b) { return (b == '"') | (b == '\\') | text::line_ends_in(b); });
        out.append(value.data(), special);
        if (special == value.size()) break;
        if (!text::is_line_end(value[special])) out += '\\';
        out += text::is_line_end(value[special]) ? ' ' : value[special];
        value.remove_prefix(special + 1);
    }
    out += "\"]\n";
}

void write_source(const record::Game& game, std::string& out) {
    out += game.source_text();
    // Tags alone would join the next game's.
    if (!game.closed && game.source.starts_with('[') && game.source.ends_with("\"]")) {
        const auto script = game.variant != nullptr ? game.variant->script : games::Script::algebraic;
        const std::string_view closing = syntax::standard_result(game.result, script);
        out.append("\n\n").append(closing.empty() ? "*" : closing);
    }
    out += "\n\n";
}

void write_pgn(const record::Game& game, Flavour flavour, std::string& out) {
    if (!game.valid) return write_source(game, out);
    write_tags(game, flavour, out);
    out += '\n';
    // A result that other programs would take for a move stays in its tag.
    const std::string_view closing = syntax::standard_result(game.result, game.variant->script);
    write_movetext(game.main_line, closing.empty() ? "*" : closing, flavour, out);
    out += "\n\n";
}

}  // namespace movetext::formats

#include "formats/pgn/writer.hpp"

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

/// A result that other programs would take for a move stays in its tag, and `*` closes the game.
std::string_view closing_token(const record::Game& game) {
    const auto script = game.variant != nullptr ? game.variant->script : games::Script::algebraic;
    const std::string_view result = syntax::standard_result(game.result, script);
    return result.empty() ? "*" : result;
}

/// A score as the result is taken for Othello, and a player tagged Red for xiangqi.
bool hints_at_another_game(const record::Game& game) {
    const std::string result =
        syntax::result_of_tag(game.tag("Result").value_or(game.result), games::Script::algebraic);
    return game.tag("Red") || (syntax::is_score(result) && result != "1-0" && result != "0-1" && result != "0-0");
}

/// The tag that names the game where the record did not, so that it reads back without a guess or an option.
std::optional<record::Tag> naming_tag(const record::Game& game, Flavour flavour) {
    const games::Variant& variant = *game.variant;
    const bool by_type =
        !variant.game_type.empty() && (flavour == Flavour::pdn || variant.script == games::Script::draughts);
    if (by_type && !game.tag("GameType")) return record::Tag{"GameType", variant.game_type};
    if (game.naming == record::Naming::tag || (variant.name == "chess" && !hints_at_another_game(game)))
        return std::nullopt;
    return record::Tag{"Variant", variant.tag.empty() ? variant.name : variant.tag};
}

/// Counts the moves that are spelled in other letters, and those of them that English would not read.
void count_respelled(const record::Line& line, std::size_t& respelled, std::size_t& telling) {
    for (const record::Move& move : line.moves) {
        const std::string& spelled = move.notes->spelled;
        if (!spelled.empty() && spelled != move.san) {
            ++respelled;
            telling += std::string_view{"KQRBNPabcdefgh"}.find(spelled[0]) == std::string_view::npos ? 1 : 0;
        }
        for (const record::Line& variation : move.notes->variations) count_respelled(variation, respelled, telling);
    }
}

/// French `Re2` is a king's move, and only a tag can say so in a game where no other piece moves.
bool needs_language_tag(const record::Game& game) {
    if (game.spelled_language.empty() || game.variant->script != games::Script::algebraic) return false;
    std::size_t respelled = 0;
    std::size_t telling = 0;
    count_respelled(game.main_line, respelled, telling);
    return respelled > 0 && telling == 0;
}

void write_tags(const record::Game& game, Flavour flavour, std::string& out) {
    const auto roster = record::roster(*game.variant, game.tag("White").has_value());
    std::array<const record::Tag*, roster.size()> first{};
    for (std::size_t i = 0; i < roster.size(); ++i) {
        first[i] = game.find_tag(roster[i]);
        if (roster[i] != "Result") {
            write_tag(roster[i], first[i] != nullptr ? std::string_view{first[i]->value} : unknown_value(roster[i]),
                      out);
            continue;
        }
        const std::string result =
            first[i] != nullptr ? syntax::result_of_tag(first[i]->value, game.variant->script) : "";
        write_tag("Result", result.empty() || result == "?" ? game.result : result, out);
    }
    // An empty tag of the same name would hide the one that is added, and the old piece letters no longer hold.
    const std::optional<record::Tag> naming = naming_tag(game, flavour);
    for (const record::Tag& tag : game.tags) {
        const bool replaced = (naming && text::equal_ignoring_case(tag.name, naming->name)) ||
                              text::equal_ignoring_case(tag.name, record::piece_letters_tag);
        if (!replaced && std::find(first.begin(), first.end(), &tag) == first.end())
            write_tag(tag.name, tag.value, out);
    }
    if (naming) write_tag(naming->name, naming->value, out);
    if (needs_language_tag(game)) write_tag(record::piece_letters_tag, game.spelled_language, out);
}

/// JSON would pass for a comment between games, so it goes into a game that is invalid in its turn.
void write_unreadable_json(const record::Game& game, std::string& out) {
    write_tag("Variant", "JSON that could not be read", out);
    const std::string source = game.source_text();
    for (std::size_t at = 0; at < source.size();) {
        const std::size_t end = text::find_line_end(source, at);
        if (end > at) out.append("; ").append(source, at, end - at).append("\n");
        at = end + 1;
    }
    out += "*\n\n";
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
    const auto is_bad_json = [](const record::Finding& finding) { return finding.code == record::Code::bad_json; };
    if (std::any_of(game.findings.begin(), game.findings.end(), is_bad_json)) return write_unreadable_json(game, out);
    out += game.source_text();
    // Tags alone would join the next game's tags, and moves alone its moves.
    const bool tags_alone = game.source.starts_with('[') && game.source.ends_with("\"]");
    const bool moves_alone = game.valid && !game.source.starts_with('[');
    if (!game.closed && (tags_alone || moves_alone)) {
        out.append(tags_alone ? "\n\n" : "\n").append(closing_token(game));
    }
    out += "\n\n";
}

void write_pgn(const record::Game& game, Flavour flavour, std::string& out) {
    if (!game.valid) return write_source(game, out);
    write_tags(game, flavour, out);
    out += '\n';
    write_movetext(game.main_line, closing_token(game), flavour, out);
    out += "\n\n";
}

}  // namespace movetext::formats

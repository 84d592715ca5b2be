#include "formats/pgn/writer.hpp"

#include <algorithm>

#include "formats/pgn/dialect_tag.hpp"
#include "formats/pgn/movetext.hpp"
#include "record/roster.hpp"
#include "syntax/results.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

std::string_view unknown_value(std::string_view roster_name) {
    return roster_name == "Date" ? "????.??.??" : "?";
}

/// A result that other programs would take for a move stays in its tag, and `*` closes the game.
std::string_view closing_token(const record::Game& game) {
    const auto forms = game.variant != nullptr ? game.variant->forms : games::TextForms{};
    const std::string_view result = syntax::standard_result(game.result, forms);
    return result.empty() ? "*" : result;
}

/// A score as the result is taken for Othello, and a player tagged Red for xiangqi.
bool hints_at_another_game(const record::Game& game) {
    const std::string result = syntax::result_of_tag(game.tag("Result").value_or(game.result), games::TextForms{});
    return game.tag("Red") || (syntax::is_score(result) && result != "1-0" && result != "0-1" && result != "0-0");
}

/// The tag that names the game where the record did not, so that it reads back without a guess or an option.
std::optional<record::Tag> naming_tag(const record::Game& game, Flavour flavour) {
    const games::Variant& variant = *game.variant;
    const bool by_type = !variant.game_type.empty() && (flavour == Flavour::pdn || variant.named_by_game_type);
    if (by_type && !game.tag("GameType")) return record::Tag{"GameType", variant.game_type};
    if (game.naming == record::Naming::tag || (variant.is_default && !hints_at_another_game(game))) return std::nullopt;
    return record::Tag{"Variant", variant.tag.empty() ? variant.name : variant.tag};
}

void write_tag(std::string_view name, std::string_view value, text::Buffer& out) {
    out.put('[');
    out.put(name);
    out.put(" \"");
    for (;;) {
        const std::size_t special =
            text::find_first(value, 0, [](text::Block b) { return (b == '"') | (b == '\\') | text::line_ends_in(b); });
        out.put(value.substr(0, special));
        if (special == value.size()) break;
        if (!text::is_line_end(value[special])) out.put('\\');
        out.put(text::is_line_end(value[special]) ? ' ' : value[special]);
        value.remove_prefix(special + 1);
    }
    out.put("\"]\n");
}

void write_tags(const record::Game& game, Flavour flavour, text::Buffer& out) {
    const auto roster = record::roster(*game.variant, game.tag("White").has_value());
    std::array<const record::Tag*, roster.size()> first{};
    for (std::size_t i = 0; i < roster.size(); ++i) {
        first[i] = game.find_tag(roster[i]);
        if (roster[i] != "Result") {
            write_tag(roster[i], first[i] != nullptr ? first[i]->value : unknown_value(roster[i]), out);
            continue;
        }
        const std::string result =
            first[i] != nullptr ? syntax::result_of_tag(first[i]->value, game.variant->forms) : "";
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
}

/// JSON would pass for a comment between games, so it goes into a game that is invalid in its turn.
void write_unreadable_json(const record::Game& game, std::string& out) {
    out += "[Variant \"JSON that could not be read\"]\n";
    const std::string source = text::as_utf8(game.pgn);
    for (std::size_t at = 0; at < source.size();) {
        const std::size_t end = text::find_line_end(source, at);
        if (end > at) out.append("; ").append(source, at, end - at).append("\n");
        at = end + 1;
    }
    out += "*\n\n";
}

void write_pgn_text(const record::Game& game, std::string& out) {
    const auto is_bad_json = [](const record::Finding& finding) { return finding.code == record::Code::bad_json; };
    if (std::any_of(game.findings.begin(), game.findings.end(), is_bad_json)) return write_unreadable_json(game, out);
    text::is_utf8(game.pgn) ? out += game.pgn : out += text::as_utf8(game.pgn);
    // Tags alone would join the next game's tags, and moves alone its moves.
    const bool tags_alone = game.pgn.starts_with('[') && game.pgn.ends_with("\"]");
    const bool moves_alone = game.valid && !game.pgn.starts_with('[');
    if (!game.closed && (tags_alone || moves_alone)) {
        out.append(tags_alone ? "\n\n" : "\n").append(closing_token(game));
    }
    out += "\n\n";
}

class PgnWriter final : public Writer {
public:
    PgnWriter(WriteOptions options, Flavour flavour) : options_{std::move(options)}, flavour_{flavour} {}

    void write(const record::Game& game, std::string_view /*file*/, record::Walker& walker, std::string& out) override {
        if (!game.valid) return write_pgn_text(game, out);
        text::Buffer text;
        write_tags(game, flavour_, text);
        if (!options_.notation.empty() && needs_dialect_tag(game, options_.notation, walker))
            write_tag(record::piece_letters_tag, options_.notation, text);
        text.put('\n');
        write_movetext(game, walker, game.notation(options_.notation), flavour_, closing_token(game), text);
        text.put("\n\n");
        out += text.view();
    }

private:
    WriteOptions options_;
    Flavour flavour_;
};

}  // namespace

std::unique_ptr<Writer> pgn_writer(const WriteOptions& options) {
    return std::make_unique<PgnWriter>(options, Flavour::pgn);
}

std::unique_ptr<Writer> pdn_writer(const WriteOptions& options) {
    return std::make_unique<PgnWriter>(options, Flavour::pdn);
}

void write_source(const record::Game& game, record::Walker& walker, std::string& out) {
    game.pgn.empty() && game.valid ? PgnWriter{{}, Flavour::pgn}.write(game, "", walker, out)
                                   : write_pgn_text(game, out);
}

std::string transcript(const record::Game& game, std::span<const record::Node> draft, std::string_view result) {
    text::Buffer text;
    for (const record::Tag& tag : game.tags) write_tag(tag.name, tag.value, text);
    if (!game.tags.empty()) text.put('\n');
    write_draft(game, draft, result, text);
    return std::string{text.view()};
}

}  // namespace movetext::formats

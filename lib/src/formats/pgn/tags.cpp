#include "formats/pgn/tags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/pgn/dialect_tag.hpp"
#include "record/roster.hpp"
#include "syntax/results.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace movetext::formats {
namespace {

std::string_view unknown_value(std::string_view roster_name) {
    return roster_name == "Date" ? "????.??.??" : "?";
}

/// A score as the result is taken for Othello, and a player tagged Red for xiangqi.
bool hints_at_another_game(const record::Game& game) {
    const std::string result = syntax::result_of_tag(game.tag("Result").value_or(game.result), games::TextForms{});
    return game.tag("Red") || (syntax::is_score(result) && result != "1-0" && result != "0-1" && result != "0-0");
}

/// The names that the standards define, beside the roster's.
constexpr std::string_view standard_names[] = {
    "Annotator", "BlackElo",     "BlackNA",   "BlackTitle",   "BlackType",   "BlackUSCF",  "Board",       "ECO",
    "EventDate", "EventSponsor", "FEN",       "GameType",     "Mode",        "NIC",        "Opening",     "PlyCount",
    "Section",   "SetUp",        "Stage",     "SubVariation", "Termination", "Time",       "TimeControl", "UTCDate",
    "UTCTime",   "Variant",      "Variation", "WhiteElo",     "WhiteNA",     "WhiteTitle", "WhiteType",   "WhiteUSCF"};

/// Other programs match names by letter case, and in PDN every name opens with a capital.
std::string_view export_name(const record::Game& game, std::string_view name, Flavour flavour, std::string& buffer) {
    std::string_view wanted = standard_tag_name(name);
    if (flavour == Flavour::pdn && text::is_lower(wanted[0])) {
        buffer = name;
        buffer[0] = text::to_upper(name[0]);
        wanted = buffer;
    }
    const record::Tag* holder = wanted == name ? nullptr : game.find_tag(wanted);
    return holder == nullptr || holder->name == name ? wanted : name;
}

/// The FEN as it was written if that meets the standard, or if ours would say less.
std::string export_fen(const record::Game& game, games::Position& position) {
    const std::string_view written = game.start_fen;
    const bool dropped = !position.set_up(written)->empty();
    std::string ours = position.fen();
    const auto state = [&] { return std::tuple{position.key(), position.half_move(), position.quiet_plies()}; };
    if (const auto before = state(); !position.set_up(ours) || state() != before) {
        std::string kept{written.substr(0, written.find_last_not_of('.') + 1)};
        if (game.variant->fen_opens_with_turn) std::erase(kept, ' ');
        return kept;
    }
    const auto fields = text::words(written);
    const auto our_fields = text::words(ours);
    const bool whole = !game.variant->fen_opens_with_turn && !dropped && fields.size() >= our_fields.size() &&
                       (our_fields.size() < 2 || fields[1] == our_fields[1]) && fields.back() != "0" &&
                       written.find("  ") == std::string_view::npos;
    return whole ? std::string{written} : ours;
}

/// In PDN the moves have to be in the notation that GameType names. Its other fields follow from the number.
std::string export_game_type(const record::Game& game, std::string_view tag, games::Notation notation,
                             games::Position& position) {
    const games::Variant& variant = *game.variant;
    const auto fields = text::split(tag, ',');
    if (!variant.named_by_game_type || (fields.size() < 5 && notation == games::Notation::standard) ||
        !text::parse_count(fields[0]))
        return std::string{tag};
    position.reset();
    const auto letter_of = [&](games::Notation some) {
        return text::is_letter(position.legal_moves(some).front()[0]) ? 'A' : 'N';
    };
    const char letter = letter_of(notation);
    const char usual = letter_of(games::Notation::standard);
    if (letter == (fields.size() < 5 || fields[4].empty() ? usual : fields[4][0])) return std::string{tag};
    // Where Black starts, `A` in the tag would name another game.
    if (letter == usual || variant.first_mover == games::Side::black) return variant.game_type;
    const games::Layout& layout = position.layout();
    return fmt::format("{},W,{},{},{},{:d}", fields[0], layout.files, layout.ranks, letter == 'A' ? "A0" : "N2",
                       layout.surface == games::Surface::inverted);
}

std::string export_result(const record::Game& game, const record::Tag* tag, Flavour flavour) {
    std::string result = tag != nullptr ? syntax::result_of_tag(tag->value, game.variant->forms) : "";
    const bool only_in_tag = result == "*" && closing_token(game, flavour) == "*";
    return result.empty() || result == "?" || only_in_tag ? game.result : result;
}

}  // namespace

std::string_view standard_tag_name(std::string_view name) {
    for (const std::string_view standard : standard_names) {
        if (standard.size() == name.size() && text::equal_ignoring_case(standard, name)) return standard;
    }
    return name;
}

bool is_well_known_tag(std::string_view name) {
    constexpr std::string_view of_game[] = {"Event",        "Site",        "Date",       "Round",     "White",
                                            "Red",          "Black",       "Result",     "EventType", "EventRounds",
                                            "EventCountry", "Source",      "SourceDate", "Link",      "GameId",
                                            "StudyName",    "ChapterName", "Orientation"};
    constexpr std::string_view of_player[] = {"FideId", "Team", "Country", "RatingDiff", "Clock"};
    const auto is_among = [](std::string_view word, const auto& names) {
        return std::ranges::any_of(names,
                                   [&](std::string_view other) { return text::equal_ignoring_case(word, other); });
    };
    constexpr std::string_view sides[] = {"White", "Black"};
    return is_among(name, standard_names) || is_among(name, of_game) ||
           (is_among(name.substr(0, 5), sides) && is_among(name.substr(5), of_player));
}

std::optional<record::Tag> naming_tag(const record::Game& game, Flavour flavour) {
    const games::Variant& variant = *game.variant;
    const bool by_type = !variant.game_type.empty() && (flavour == Flavour::pdn || variant.named_by_game_type);
    if (by_type && !game.tag("GameType")) return record::Tag{"GameType", variant.game_type};
    if (game.naming == record::Naming::tag || (variant.is_default && !hints_at_another_game(game))) return std::nullopt;
    return record::Tag{"Variant", variant.tag.empty() ? variant.name : variant.tag};
}

void write_tag(std::string_view name, std::string_view value, text::Buffer& out) {
    const auto is_special = [](text::Block b) { return (b == '"') | (b == '\\') | text::line_ends_in(b); };
    if (!text::has_any(value, is_special)) return out.put_all("[", name, " \"", value, "\"]\n");
    out.put_all("[", name, " \"");
    for (const char byte : value) {
        if (byte == '"' || byte == '\\') out.put('\\');
        out.put(text::is_line_end(byte) ? ' ' : byte);
    }
    out.put("\"]\n");
}

void write_tags(const record::Game& game, record::Walker& walker, std::string_view notation, Flavour flavour,
                text::Buffer& out) {
    const auto roster = record::roster(*game.variant, game.tag("White").has_value());
    std::array<const record::Tag*, roster.size()> first{};
    for (std::size_t i = 0; i < roster.size(); ++i) {
        first[i] = game.find_tag(roster[i]);
        if (roster[i] == "Result") {
            write_tag("Result", export_result(game, first[i], flavour), out);
        } else {
            const bool lacks = first[i] == nullptr || (roster[i] == "Date" && text::trim(first[i]->value).empty());
            write_tag(roster[i], lacks ? unknown_value(roster[i]) : first[i]->value, out);
        }
    }
    const auto write = [&](std::string_view name, std::string_view value) {
        if (name != "GameType") return write_tag(name, value, out);
        write_tag(name, export_game_type(game, value, game.notation(notation), walker.start(game)), out);
    };
    const std::optional<record::Tag> naming = naming_tag(game, flavour);
    bool needs_fen = !game.start_fen.empty();
    std::string buffer;
    for (const record::Tag& tag : game.tags) {
        const auto is = [&](std::string_view name) { return text::equal_ignoring_case(tag.name, name); };
        // An empty tag of the same name would hide the one that is added, and the old piece letters no longer hold.
        const bool replaced = (naming && is(naming->name)) || is(record::piece_letters_tag);
        if (replaced || std::find(first.begin(), first.end(), &tag) != first.end()) continue;
        if (!game.start_fen.empty() && is("SetUp")) {
            if (&tag == game.find_tag("SetUp")) write_tag("SetUp", "1", out);
        } else if (needs_fen && is("FEN")) {
            if (!game.tag("SetUp")) write_tag("SetUp", "1", out);
            write_tag("FEN", export_fen(game, walker.start(game)), out);
            needs_fen = false;
        } else {
            write(export_name(game, tag.name, flavour, buffer), tag.value);
        }
    }
    if (naming) write(naming->name, naming->value);
    if (!notation.empty() && needs_dialect_tag(game, notation, walker))
        write_tag(record::piece_letters_tag, notation, out);
}

void write_deciding_tags(const record::Game& game, record::Walker& walker, std::string_view notation, Flavour flavour,
                         text::Buffer& out) {
    text::Buffer all;
    write_tags(game, walker, notation, flavour, all);
    for (const std::string_view line : text::split(text::trim(all.view()), '\n')) {
        const std::string_view name = line.substr(1, line.find(' ') - 1);
        const bool names_game = name == "Variant" || name == "GameType" || name == "Game";
        const bool names_start = name == "FEN" || name == "SetUp";
        if (names_game    ? game.variant->is_default
            : names_start ? game.start_fen.empty()
                          : name != record::piece_letters_tag)
            continue;
        out.put(line);
        out.put('\n');
    }
}

std::string_view closing_token(const record::Game& game, Flavour flavour) {
    const auto forms = game.forms();
    // Where the two disagree, neither may be lost.
    const bool disputed = (game.finding(record::Code::result_mismatch) || game.finding(record::Code::bad_result)) &&
                          game.tag("Result") != "*";
    const bool portable =
        syntax::closes_everywhere(game.result, forms) && !(flavour == Flavour::pdn && forms.star_closes_all);
    const std::string_view result = syntax::standard_result(game.result, forms);
    return (portable || disputed) && !result.empty() ? result : "*";
}

}  // namespace movetext::formats

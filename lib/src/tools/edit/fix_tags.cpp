#include "tools/edit/fix_tags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/pgn/tags.hpp"
#include "query/fields/fields.hpp"
#include "reader/checks/dates.hpp"
#include "reader/checks/results.hpp"
#include "record/roster.hpp"
#include "syntax/results.hpp"
#include "text/calendar.hpp"
#include "text/strings.hpp"

namespace movetext::edit {
namespace {

constexpr std::string_view unknown_date = "????.??.??";

std::optional<std::string> joined_date(std::string_view year, std::string_view month, std::string_view day) {
    const auto two_digits = [](std::string_view part) {
        const bool unknown = part.find_first_not_of("0?") == std::string_view::npos;
        return unknown ? "??" : fmt::format("{:0>2}", part);
    };
    std::string date = fmt::format("{}.{}.{}", year == "0000" ? "????" : year, two_digits(month), two_digits(day));
    return reader::judge_date(date) == reader::DateForm::standard ? std::optional{date} : std::nullopt;
}

/// Such as "31 May 2002" or "Sept. 2002".
std::optional<std::string> date_in_words(std::string_view written) {
    constexpr std::string_view months[] = {"january", "february", "march",     "april",   "may",      "june",
                                           "july",    "august",   "september", "october", "november", "december"};
    std::string plain = text::lower_case(written);
    std::ranges::replace_if(
        plain, [](char c) { return c == '.' || c == ',' || c == '-' || c == '/'; }, ' ');
    std::string year;
    std::string month;
    std::string day;
    for (const std::string_view word : text::words(plain)) {
        const auto* named =
            std::ranges::find_if(months, [&](auto m) { return word.size() > 2 && m.starts_with(word); });
        const bool is_month = named != std::end(months);
        std::string& part = is_month ? month : word.size() == 4 ? year : day;
        if (!part.empty() || (!is_month && !text::parse_count(word))) return std::nullopt;
        part = is_month ? std::to_string(named - months + 1) : std::string{word};
    }
    return month.empty() ? std::nullopt : joined_date(year, month, day);
}

void fix_names(TagSheet& sheet) {
    for (const record::Tag& tag : sheet.game().tags) {
        std::string_view name = formats::standard_tag_name(tag.name);
        for (const std::string_view standard : roster_names) {
            if (text::equal_ignoring_case(standard, name)) name = standard;
        }
        if (name != tag.name && sheet.game().find_tag(name) == &tag) sheet.rename(tag, name);
    }
}

/// A `*` may touch the last move, and another result may not.
void replace_closing(const record::Game& game, const std::string& result, record::Edits& movetext) {
    const bool touches = game.closing.begin > 0 && !text::is_space(game.source[game.closing.begin - 1]);
    movetext.replace(game.closing, touches ? " " + result : result);
}

void add_closing_result(const record::Game& game, const std::string& result, tools::LineEnd line_end,
                        record::Edits& movetext) {
    const std::string_view last_line = game.source.substr(game.source.find_last_of("\r\n") + 1);
    const bool tags_alone = game.plies == 0 && last_line.ends_with(']');
    const bool in_line_comment = last_line.find_first_of(";%") != std::string_view::npos;
    movetext.insert(game.source.size(), line_end.adapt(tags_alone ? "\n\n" : in_line_comment ? "\n" : " ") + result);
}

/// Where the tag and the closing result name different winners and the board decides nothing, both stay.
void fix_result(TagSheet& sheet, tools::LineEnd line_end, record::Edits& movetext) {
    const record::Game& game = sheet.game();
    const games::TextForms& forms = game.variant->forms;
    const std::string_view written = query::tag_value(game, "Result").value_or("");
    const std::string tag = written.empty() || written == "?" ? "*" : syntax::result_of_tag(written, forms);
    const bool star = !game.closed || game.closing.in(game.source) == "*";
    const std::string closing = star ? "*" : game.result;

    const bool decided = game.valid && game.ending && game.ending->stops_play;
    const auto mended = [&](const std::string& own, const std::string& other) {
        const std::string& said = own == "*" ? other : own;
        const bool wrong = decided && (said == "*" || reader::contradicts(said, *game.ending, *game.variant));
        return wrong ? reader::result_of(*game.ending, *game.variant) : said;
    };
    if (const std::string result = mended(tag, closing); result != tag || tag == "*") sheet.set("Result", result);

    std::string result = mended(closing, tag);
    if (star && (forms.star_closes_all || !syntax::closes_everywhere(result, forms))) result = "*";
    if (game.closing.size() > 0 && result != closing) replace_closing(game, result, movetext);
    if (!game.closed && game.valid) add_closing_result(game, result, line_end, movetext);
}

}  // namespace

std::optional<std::string> standard_date(std::string_view written) {
    written = text::trim(written);
    if (written.find_first_not_of('?') == std::string_view::npos) return std::string{unknown_date};
    const auto fields = text::date_fields(written);
    if (!fields) return date_in_words(written);
    const auto [first, second, third] = fields->parts;
    if (first.size() == 4) {
        const bool season = fields->count == 2 && written[4] != '.' &&
                            text::parse_count(second) == (text::parse_count(first).value_or(0) + 1) % 100;
        return season ? std::nullopt : joined_date(first, second, third);
    }
    if (fields->count == 2) return joined_date(second, first, "");
    const auto day_first = joined_date(third, second, first);
    const auto month_first = joined_date(third, first, second);
    if (day_first && month_first && day_first != month_first) return std::nullopt;
    return day_first ? day_first : month_first;
}

void close_as_tag_says(const record::Game& game, record::Edits& movetext) {
    if (game.closing.size() == 0) return;
    const games::TextForms forms = game.forms();
    const std::string_view written = game.known_tag("Result");
    std::string result = written.empty() ? "*" : syntax::result_of_tag(written, forms);
    const std::string_view closing = game.closing.in(game.source);
    if (!syntax::closes_everywhere(result, forms) || (closing == "*" && forms.star_closes_all)) result = "*";
    if (syntax::result_of_tag(closing, forms) != result) replace_closing(game, result, movetext);
}

void fix_tags(TagSheet& sheet, tools::LineEnd line_end, record::Edits& movetext) {
    const record::Game& game = sheet.game();
    fix_names(sheet);
    for (const record::Tag& tag : game.tags) {
        const auto date = tag.name.ends_with("Date") ? standard_date(tag.value) : std::nullopt;
        if (date) sheet.set(tag, *date);
    }
    if (game.variant == nullptr) return;
    fix_result(sheet, line_end, movetext);
    for (const std::string_view name : record::roster(*game.variant, game.tag("White").has_value())) {
        if (!game.tag(name)) sheet.set(name, name == "Date" ? unknown_date : "?");
    }
    if (game.has_board && !game.start_fen.empty()) sheet.set("SetUp", "1");
    if (game.valid && game.tag("PlyCount")) sheet.set("PlyCount", std::to_string(game.plies));
}

}  // namespace movetext::edit

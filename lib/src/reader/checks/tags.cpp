#include "reader/checks/tags.hpp"

#include <fmt/format.h>

#include "reader/checks/dates.hpp"
#include "record/limits.hpp"
#include "text/strings.hpp"

namespace movetext::reader {
namespace {

bool is_date_tag(std::string_view name) {
    return name.ends_with("Date") && (name == "Date" || name == "UTCDate" || name == "EventDate" || name == "EndDate");
}

bool is_rating_tag(std::string_view name) {
    return name.ends_with("Elo") && (name == "WhiteElo" || name == "BlackElo" || name == "RedElo");
}

bool is_usable_rating(std::string_view value) {
    constexpr int highest = 4500;
    if (const auto rating = text::parse_count(value)) return *rating <= highest;
    value = text::trim(value);
    while (value.ends_with('?')) value.remove_suffix(1);  // unknown, or provisional
    return value.empty() || value == "-" || text::parse_count(value).value_or(highest + 1) <= highest;
}

[[gnu::cold]] void check_tag_form(const record::Tag& tag, Report& report) {
    if (tag.value.size() > record::limits::tag_bytes && !report.has(record::Code::limit_exceeded)) {
        report.add(record::Code::limit_exceeded, tag.span,
                   fmt::format("the game has more than {} bytes in a tag", record::limits::tag_bytes));
    }
    if (tag.form == record::Tag::Form::broken) {
        report.add(record::Code::broken_tag, tag.span,
                   fmt::format("this tag is not well formed; it was read as [{} \"{}\"]", excerpt(tag.name),
                               excerpt(tag.value)));
    }
    if (tag.repeated) {
        report.add(record::Code::repeated_tag, tag.span,
                   fmt::format("the game already has a tag {}; the first one counts", excerpt(tag.name)));
    }
}

void check_date(const record::Tag& tag, bool style, Report& report) {
    const DateForm form = judge_date(tag.value);
    if (form == DateForm::impossible) {
        report.add(record::Code::bad_date, tag.span,
                   fmt::format("{} \"{}\" is no day of the calendar", tag.name, excerpt(tag.value)));
    } else if (style && form == DateForm::other) {
        report.add(record::Code::date_form, tag.span,
                   fmt::format("{} \"{}\" is not written YYYY.MM.DD", tag.name, excerpt(tag.value)));
    }
}

}  // namespace

void check_tags(std::span<const record::Tag> tags, bool style, Report& report) {
    if (tags.size() > record::limits::tags) {
        report.add(record::Code::limit_exceeded, tags.back().span,
                   fmt::format("the game has more than {} tags", record::limits::tags));
        return;
    }
    for (const record::Tag& tag : tags) {
        if (tag.form == record::Tag::Form::broken || tag.repeated || tag.value.size() > record::limits::tag_bytes) {
            check_tag_form(tag, report);
        }
        if (is_date_tag(tag.name)) {
            check_date(tag, style, report);
        } else if (is_rating_tag(tag.name) && !is_usable_rating(tag.value)) {
            report.add(record::Code::bad_rating, tag.span,
                       fmt::format("{} \"{}\" is not a rating", tag.name, excerpt(tag.value)));
        }
    }
}

}  // namespace movetext::reader

#include "tools/edit/tag_rules.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <memory>

#include "io/whole_file.hpp"
#include "query/fields/fields.hpp"
#include "query/people/names.hpp"
#include "record/limits.hpp"
#include "syntax/tags.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/edit/aliases.hpp"

namespace movetext::edit {
namespace {

using record::Tag;
using Rule = std::function<void(TagSheet&)>;

constexpr std::string_view player_names[] = {"White", "Red", "Black", "P1", "P2"};

[[noreturn]] void refuse_option(std::string_view option, std::string_view written, std::string_view fault) {
    throw tools::UsageError{"{}: \"{}\" {}", option, text::clipped(written, 80), fault};
}

std::string checked_name(std::string_view option, std::string_view name) {
    if (!syntax::is_tag_name(name)) refuse_option(option, name, "is no name of a tag");
    return std::string{name};
}

std::pair<std::string, std::string> split_at_sign(std::string_view option, std::string_view written, char sign,
                                                  std::string_view form) {
    const std::size_t at = written.find(sign);
    if (at == std::string_view::npos) refuse_option(option, written, fmt::format("is not of the form {}", form));
    if (written.size() > record::limits::tag_bytes) refuse_option(option, written, "is too long for a tag");
    return {checked_name(option, text::trim(written.substr(0, at))), text::as_utf8(written.substr(at + 1))};
}

/// A name from the command line, which may stand for several tags.
bool stands_for(std::string_view name, const Tag& tag) {
    if (text::equal_ignoring_case(name, "roster")) return is_named(tag, roster_names);
    return name == "player" ? is_named(tag, player_names) : text::equal_ignoring_case(name, tag.name);
}

Rule rename_rule(const std::string& written, std::atomic<std::uint64_t>& blocked) {
    const auto names = split_at_sign("--rename", written, '=', "OLD=NEW");
    return [old = names.first, name = checked_name("--rename", text::trim(names.second)), &blocked](TagSheet& sheet) {
        if (!sheet.game().tag(old)) return;
        if (!text::equal_ignoring_case(old, name)) {
            if (const auto taken = sheet.game().known_tag(name);
                !taken.empty() && taken != query::tag_value(sheet.game(), old)) {
                ++blocked;
                return;
            }
            sheet.remove_if([&](const Tag& tag) { return text::equal_ignoring_case(tag.name, name); });
        }
        for (const Tag& tag : sheet.game().tags) {
            if (text::equal_ignoring_case(tag.name, old)) sheet.rename(tag, name);
        }
    };
}

Rule removal_rule(std::string_view option, const std::vector<std::string>& names, bool keeps) {
    for (const std::string& name : names) checked_name(option, name);
    return [names, keeps](TagSheet& sheet) {
        sheet.remove_if([&](const Tag& tag) {
            const bool named = std::ranges::any_of(names, [&](const std::string& n) { return stands_for(n, tag); });
            return keeps ? !named && !decides_moves(tag) : named;
        });
    };
}

Rule set_rule(const std::string& written) {
    auto setting = split_at_sign("--set", written, '=', "TAG=VALUE");
    std::ranges::replace_if(setting.second, text::is_line_end, ' ');
    return [name = setting.first, value = setting.second](TagSheet& sheet) {
        if (name != "player") return sheet.set_lasting(name, value);
        for (const std::string_view seat : {"P1", "P2"}) {
            if (sheet.game().tag(seat)) sheet.set(seat, value);
        }
        if (sheet.game().tag("P1") && !sheet.game().tag("Black")) return;
        sheet.set(sheet.game().tag("Red") ? "Red" : "White", value);
        sheet.set("Black", value);
    };
}

/// Parts `PATTERN/TEXT` at the first slash that has no backslash before it. In both, `\/` is a slash.
std::optional<std::array<std::string, 2>> pattern_and_text(std::string_view written) {
    std::array<std::string, 2> parts;
    std::size_t part = 0;
    for (std::size_t at = 0; at < written.size(); ++at) {
        if (written[at] == '/' && part == 0) {
            part = 1;
            continue;
        }
        if (written[at] == '\\' && at + 1 < written.size() && written[++at] != '/') parts[part] += '\\';
        parts[part] += written[at];
    }
    return part == 1 ? std::optional{parts} : std::nullopt;
}

Rule replace_rule(const std::string& written) {
    const auto whole = split_at_sign("--replace", written, '/', "TAG/PATTERN/TEXT");
    const auto parts = pattern_and_text(whole.second);
    if (!parts) refuse_option("--replace", written, "is not of the form TAG/PATTERN/TEXT");
    if (RE2::PartialMatch(whole.second, R"(^(?:\\.|[^\\/])*/(?:\\.|[^\\])*/[gi]*$)"))
        refuse_option("--replace", written, R"(ends as in sed; leave that end out, or write \/ for a slash)");
    const auto pattern = std::make_shared<const RE2>(parts->front(), RE2::Quiet);
    std::string fault = pattern->error();
    if (!pattern->ok() || !pattern->CheckRewriteString(parts->back(), &fault))
        refuse_option("--replace", written, "cannot be used: " + fault);
    return [name = whole.first, pattern, with = parts->back()](TagSheet& sheet) {
        for (const Tag& tag : sheet.game().tags) {
            if (!stands_for(name, tag)) continue;
            std::string value{tag.value};
            if (RE2::GlobalReplace(&value, *pattern, with) > 0) sheet.set(tag, text::as_utf8(value));
        }
    };
}

Rule alias_rule(const std::string& path) {
    auto read = read_aliases(text::as_utf8(io::read_whole_file(path)));
    if (!read) throw tools::UsageError{"{}:{}", path, read.error()};
    return [aliases = std::move(*read)](TagSheet& sheet) {
        for (const Tag& tag : sheet.game().tags) {
            const auto alias =
                is_named(tag, player_names) ? aliases.find(query::as_it_looks(tag.value)) : aliases.end();
            if (alias != aliases.end()) sheet.set(tag, alias->second);
        }
    };
}

}  // namespace

TagRules::TagRules(const tools::EditOptions& options) {
    for (const std::string& written : options.renames) rules_.push_back(rename_rule(written, blocked_renames_));
    if (!options.deleted.empty()) rules_.push_back(removal_rule("--delete", options.deleted, false));
    if (!options.kept.empty()) rules_.push_back(removal_rule("--keep-tags", options.kept, true));
    for (const std::string& written : options.settings) rules_.push_back(set_rule(written));
    for (const std::string& written : options.replacements) rules_.push_back(replace_rule(written));
    if (!options.aliases_path.empty()) rules_.push_back(alias_rule(options.aliases_path));
}

void TagRules::apply(TagSheet& sheet) const {
    for (const Rule& rule : rules_) rule(sheet);
}

}  // namespace movetext::edit

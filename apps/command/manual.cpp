#include <fmt/format.h>

#include "command/option.hpp"
#include "text/strings.hpp"

namespace movetext::apps {
namespace {

constexpr std::string_view about_paths =
    "A PATH is a file of games, plain or compressed, or a folder, which is searched recursively. "
    "With no PATH, or with -, standard input is read.";

constexpr std::string_view statuses[] = {
    "done, and every game read was valid",
    "done, but a game was invalid or an input held no game",
    "not done: wrong usage, an unreadable or damaged input, a failed write",
};

std::string signature_of(const Option& option) {
    std::string signature = option.short_name.empty() ? option.name : option.short_name + ", " + option.name;
    if (!option.alias.empty()) signature += ", " + option.alias;
    return option.value_name.empty() ? signature : signature + " " + option.value_name;
}

std::string description_of(const Option& option) {
    return option.choices.empty() ? option.help : fmt::format("{} ({})", option.help, text::join(option.choices, ", "));
}

std::string help_entries(const Tool& tool, bool shared) {
    constexpr std::size_t indent = 24;
    std::string entries;
    for (const Option& option : tool.options) {
        if (option.shared != shared) continue;
        std::string lead = "  " + signature_of(option) + " ";
        const std::string description = text::wrapped(description_of(option), 79 - indent);
        for (const std::string_view line : text::split(description, '\n')) {
            entries += fmt::format("{:<{}}{}\n", lead, indent, line);
            lead.clear();
        }
    }
    return entries;
}

std::string roff(std::string_view words) {
    std::string escaped = "\\&";
    for (const char byte : words) escaped += byte == '\\' ? "\\e" : byte == '-' ? "\\-" : std::string(1, byte);
    return escaped;
}

std::string manual_entries(const Tool& tool, bool shared) {
    std::string entries;
    for (const Option& option : tool.options) {
        if (option.shared == shared)
            entries += fmt::format(".TP\n\\fB{}\\fR\n{}.\n", roff(signature_of(option)), roff(description_of(option)));
    }
    return entries;
}

}  // namespace

std::string help_text(const Tool& tool) {
    std::string help = fmt::format(
        "{}\n\nUsage: {} [OPTION]... [PATH]...\n\n{}\n\nOptions:\n{}\nOptions of every tool:\n{}\nExit status:\n",
        text::wrapped(tool.summary, 79), tool.name, text::wrapped(about_paths, 79), help_entries(tool, false),
        help_entries(tool, true));
    for (int status = 0; const std::string_view meaning : statuses)
        help += fmt::format("  {}  {}\n", status++, meaning);
    return help;
}

std::string manual_page(const Tool& tool) {
    std::string page = fmt::format(".TH {} 1 \"\" \"movetext {}\" \"User Commands\"\n", tool.name, MOVETEXT_VERSION);
    page += fmt::format(".SH NAME\n{} \\- {}\n", tool.name, tool.summary);
    page += fmt::format(".SH SYNOPSIS\n\\fB{}\\fR [\\fIOPTION\\fR]... [\\fIPATH\\fR]...\n", tool.name);
    page += fmt::format(".SH DESCRIPTION\n{}\n.PP\n{}\n", roff(tool.summary), roff(about_paths));
    page += fmt::format(".SH OPTIONS\n{}.SH OPTIONS OF EVERY TOOL\n{}", manual_entries(tool, false),
                        manual_entries(tool, true));
    page += ".SH EXIT STATUS\n";
    for (int status = 0; const std::string_view meaning : statuses)
        page += fmt::format(".TP\n.B {}\n{}\n", status++, roff(meaning));
    return page + ".SH SEE ALSO\nThe full manual is in share/doc/movetext.\n";
}

}  // namespace movetext::apps

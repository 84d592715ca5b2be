// CLI11 is slow to compile, so no other file includes it.
#include <CLI/CLI.hpp>

#include "command/option.hpp"
#include "text/strings.hpp"
#include "tools/context.hpp"

namespace movetext::apps {
namespace {

void check_choice(const Option& option, std::string_view value) {
    for (const std::string_view item : option.repeats ? text::split(value, ',') : std::vector{value}) {
        if (std::find(option.choices.begin(), option.choices.end(), text::trim(item)) != option.choices.end()) continue;
        throw tools::UsageError{"\"{}\" is none of {}", item, text::join(option.choices, ", ")};
    }
}

void hand_over(const Option& option, const std::string& value) {
    try {
        if (!option.choices.empty()) check_choice(option, value);
        option.take(value);
    } catch (const tools::UsageError& error) {
        throw tools::UsageError{"{}: {}", option.name, error.what()};
    }
}

}  // namespace

std::vector<std::string> read_arguments(const Tool& tool, int argc, char** argv) {
    CLI::App app;
    app.set_help_flag();
    std::vector<const CLI::Option*> parsed;
    for (const Option& option : tool.options) {
        std::string names = option.short_name.empty() ? option.name : option.short_name + "," + option.name;
        if (!option.alias.empty()) names += "," + option.alias;
        parsed.push_back(option.value_name.empty() ? app.add_flag(names)->disable_flag_override()
                                                   : app.add_option(names)->take_all());
    }
    // Left-over words are the paths; as a list option, CLI11 would split a name such as "[1,2]".
    app.allow_extras();
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        throw tools::UsageError{"{}; see --help", error.what()};
    }

    std::vector<std::string> paths;
    bool only_paths = false;
    for (const std::string& word : app.remaining()) {
        if (only_paths || word.size() < 2 || word[0] != '-') {
            paths.push_back(word);
        } else if (word == "--") {
            only_paths = true;
        } else {
            throw tools::UsageError{"there is no option {}; see --help", word};
        }
    }
    for (std::size_t i = 0; i < parsed.size(); ++i) {
        for (const std::string& value : parsed[i]->results()) hand_over(tool.options[i], value);
    }
    return paths;
}

}  // namespace movetext::apps

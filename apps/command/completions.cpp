#include <fmt/format.h>

#include <algorithm>

#include "command/option.hpp"
#include "record/codes.hpp"
#include "text/strings.hpp"

namespace movetext::apps {
namespace {

/// The words that an option's value can be, parted by spaces.
std::string values_of(const Option& option, const games::Catalog& catalog) {
    std::vector<std::string> values = option.choices;
    if (option.name == "--variant") {
        for (const games::Variant* variant : catalog.variants()) values.push_back(variant->name);
    } else if (option.name == "--explain" || option.name == "--ignore") {
        for (const record::CodeDescription& code : record::all_codes()) values.emplace_back(code.name);
    }
    // A name from a rules file must not become shell code.
    std::erase_if(values, [](const std::string& value) {
        return value.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos;
    });
    return text::join(values, " ");
}

/// Without what a shell would take for its own inside single quotes or brackets.
std::string plain_help(const Option& option) {
    std::string help = option.help;
    std::erase_if(help, [](char byte) { return std::string_view{"'\\[]"}.find(byte) != std::string_view::npos; });
    return help;
}

std::string for_bash(const Tool& tool, const games::Catalog& catalog) {
    std::string function = "_" + tool.name;
    std::replace(function.begin(), function.end(), '-', '_');
    std::string names;
    std::string cases;
    for (const Option& option : tool.options) {
        names += (names.empty() ? "" : " ") + option.name;
        if (const std::string values = values_of(option, catalog); !values.empty()) {
            cases += fmt::format("        {}) words='{}' ;;\n", option.name, values);
        }
    }
    return fmt::format(
        "{0}() {{\n    local words=\n    [[ $2 == -* ]] && words='{1}'\n    case $3 in\n{2}    esac\n"
        "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}}\ncomplete -o default -F {0} {3}\n",
        function, names, cases, tool.name);
}

std::string for_zsh(const Tool& tool, const games::Catalog& catalog) {
    std::string script = fmt::format("#compdef {}\n_arguments -s \\\n", tool.name);
    for (const Option& option : tool.options) {
        const std::string values = values_of(option, catalog);
        const std::string action = !values.empty() ? "(" + values + ")" : option.value_name == "FILE" ? "_files" : " ";
        const std::string argument = option.value_name.empty() ? "" : fmt::format(":{}:{}", option.value_name, action);
        for (const std::string& name : {option.short_name, option.name}) {
            if (!name.empty())
                script +=
                    fmt::format("    '{}{}[{}]{}' \\\n", option.repeats ? "*" : "", name, plain_help(option), argument);
        }
    }
    return script + "    '*:path:_files'\n";
}

std::string for_fish(const Tool& tool, const games::Catalog& catalog) {
    std::string script;
    for (const Option& option : tool.options) {
        script += fmt::format("complete -c {} -l {}", tool.name, option.name.substr(2));
        if (!option.short_name.empty()) script += " -s " + option.short_name.substr(1);
        if (!option.value_name.empty()) script += option.value_name == "FILE" ? " -r" : " -x";
        if (const std::string values = values_of(option, catalog); !values.empty()) script += " -a '" + values + "'";
        script += " -d '" + plain_help(option) + "'\n";
    }
    return script;
}

}  // namespace

std::string completions(const Tool& tool, std::string_view shell, const games::Catalog& catalog) {
    return shell == "bash"  ? for_bash(tool, catalog)
           : shell == "zsh" ? for_zsh(tool, catalog)
                            : for_fish(tool, catalog);
}

}  // namespace movetext::apps

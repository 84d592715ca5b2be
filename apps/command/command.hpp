#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command/option.hpp"
#include "text/strings.hpp"
#include "tools/context.hpp"
#include "tools/output/rewriter.hpp"

namespace movetext::apps {

/// A tool's command line. The options that all tools share, and the exit statuses, live here.
class Command {
public:
    Command(std::string name, std::string summary) : tool_{std::move(name), std::move(summary)} {}

    void flag(std::string name, bool& target, std::string help);
    void text(std::string name, std::string value_name, std::string& target, std::string help);
    /// May be given several times.
    void texts(std::string name, std::string value_name, std::vector<std::string>& target, std::string help);
    /// Values parted by commas, in one option or several; they must be among `choices`, if there are any.
    void list(std::string name, std::string value_name, std::vector<std::string>& target, std::string help,
              std::vector<std::string> choices = {});

    /// `Target` is an integer, or an optional one.
    template <class Target>
    void number(std::string name, std::string value_name, Target& target, long long least, long long most,
                std::string help) {
        Option option{.name = std::move(name), .value_name = std::move(value_name), .help = std::move(help)};
        option.take = [least, most, &target](const std::string& value) {
            target = static_cast<Target>(parse_number(value, least, most));
        };
        add(std::move(option));
    }

    /// `names` holds pairs of a name and the value that it stands for.
    template <class Target, class Names>
    void choice(std::string name, Target& target, const Names& names, std::string help) {
        Option option{.name = std::move(name), .value_name = "NAME", .help = std::move(help)};
        for (const auto& entry : names) option.choices.emplace_back(entry.first);
        option.take = [&target, &names](const std::string& chosen) {
            for (const auto& entry : names) {
                if (entry.first == chosen) target = entry.second;
            }
        };
        add(std::move(option));
    }

    /// The same for several values, as in list().
    template <class Value, class Names>
    void choices(std::string name, std::vector<Value>& target, const Names& names, std::string help) {
        Option option{.name = std::move(name), .value_name = "NAMES", .help = std::move(help), .repeats = true};
        for (const auto& entry : names) option.choices.emplace_back(entry.first);
        option.take = [&target, &names](const std::string& chosen) {
            for (const std::string_view item : text::split(chosen, ',')) {
                for (const auto& entry : names) {
                    if (entry.first == text::trim(item)) target.push_back(entry.second);
                }
            }
        };
        add(std::move(option));
    }

    /// Adds --where, for a tool that leaves the choice of games to Context::run().
    void choosing();
    /// Adds --diff and --in-place.
    void rewriting(tools::RewriteOptions& target);

    /// Wherever a name is given, "-o,--output" gives a short one too. "--to" and "--format" stand for each other.
    void add(Option option);

    /// Reads the arguments, runs the job, and turns whatever goes wrong into a message and a status.
    int run(int argc, char** argv, const std::function<int(tools::Context&)>& job);

private:
    static long long parse_number(const std::string& value, long long least, long long most);

    Tool tool_;
    std::vector<std::string> where_;
};

/// Each thread would otherwise keep a heap of its own, as large as the largest task that it has had.
void limit_heaps(int count);

}  // namespace movetext::apps

#include "command/command.hpp"

#include <fmt/format.h>

#include <cstdio>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

#include "command/shared_options.hpp"
#include "io/error.hpp"
#include "io/file/signals.hpp"
#include "query/search/search.hpp"
#include "text/strings.hpp"

namespace movetext::apps {
namespace {

/// Each chunk, and each segment of an index, frees what the next one needs, so handing that back to the system would
/// only cost page faults.
void keep_freed_memory() {
#if defined(__GLIBC__)
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

}  // namespace

void Command::add(Option option) {
    if (const std::size_t comma = option.name.find(','); comma != std::string::npos) {
        option.short_name = option.name.substr(0, comma);
        option.name.erase(0, comma + 1);
    }
    if (option.name == "--to" || option.name == "--format") option.alias = option.name == "--to" ? "--format" : "--to";
    tool_.options.push_back(std::move(option));
}

void Command::flag(std::string name, bool& target, std::string help) {
    add({.name = std::move(name), .help = std::move(help), .take = [&target](const std::string&) { target = true; }});
}

void Command::text(std::string name, std::string value_name, std::string& target, std::string help) {
    add({.name = std::move(name),
         .value_name = std::move(value_name),
         .help = std::move(help),
         .take = [&target](const std::string& value) { target = value; }});
}

void Command::texts(std::string name, std::string value_name, std::vector<std::string>& target, std::string help) {
    add({.name = std::move(name),
         .value_name = std::move(value_name),
         .help = std::move(help),
         .repeats = true,
         .take = [&target](const std::string& value) { target.push_back(value); }});
}

void Command::list(std::string name, std::string value_name, std::vector<std::string>& target, std::string help,
                   std::vector<std::string> choices) {
    add({.name = std::move(name),
         .value_name = std::move(value_name),
         .help = std::move(help),
         .choices = std::move(choices),
         .repeats = true,
         .take = [&target](const std::string& value) {
             for (const std::string_view item : text::split(value, ',')) target.emplace_back(text::trim(item));
         }});
}

void Command::choosing() {
    texts("--where", "EXPR", where_, "Only the games of which this holds, as in pgn-filter");
}

void Command::rewriting(tools::RewriteOptions& target) {
    flag("--diff", target.diff, "Write a patch for each file that changes, instead of the games");
    flag("--in-place", target.in_place, "Replace each file that changes; all other text in it stays");
}

void limit_heaps([[maybe_unused]] int count) {
#if defined(__GLIBC__)
    mallopt(M_ARENA_MAX, count);
#endif
}

long long Command::parse_number(const std::string& value, long long least, long long most) {
    const auto number = text::parse_as<long long>(value);
    if (number && number >= least && number <= most) return *number;
    throw tools::UsageError{"\"{}\" is not a whole number from {} to {}", value, least, most};
}

int Command::run(int argc, char** argv, const std::function<int(tools::Context&)>& job) {
    io::handle_signals();
    keep_freed_memory();
    games::Catalog catalog;
    tools::Context context{catalog};
    context.reporting.program = tool_.name;
    try {
        const std::size_t own = tool_.options.size();
        SharedOptions shared{*this, context};
        for (std::size_t i = own; i < tool_.options.size(); ++i) tool_.options[i].shared = true;
        context.settings.paths = read_arguments(tool_, argc, argv);
        if (!shared.settle(tool_)) return 0;
        // A mistake in them is to be told before the job has written anything.
        context.where = query::Search{catalog, context.reading, {.where = where_}}.options().where;
        return job(context);
    } catch (const io::ClosedPipe&) {
        return 0;
    } catch (const tools::UsageError& error) {
        std::fputs(fmt::format("{}: {}\n", tool_.name, error.what()).c_str(), stderr);
    } catch (const std::bad_alloc&) {
        context.say("there is not enough memory");
    } catch (const std::exception& error) {
        context.say(error.what());
    }
    return 2;
}

}  // namespace movetext::apps

#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "games/catalog.hpp"
#include "io/output.hpp"
#include "pipeline/run.hpp"
#include "reader/options.hpp"
#include "tools/output/outputs.hpp"
#include "tools/usage_error.hpp"

namespace movetext::query {
class Search;
}

namespace movetext::tools {

class OpenIndexes;

enum class Color : std::uint8_t { automatic, always, never };

/// What the options that all tools share have settled. A tool adjusts it, and then calls open_output(), run() and
/// finish().
class Context {
public:
    explicit Context(games::Catalog& known) : catalog{known} {}

    games::Catalog& catalog;
    reader::ReadOptions reading;
    pipeline::Settings settings;
    pipeline::Reporting reporting;
    /// Conditions that choose games as `settings.selection` does: run() neither hands on nor counts the others.
    std::vector<std::string> where;
    std::string output_path;   ///< empty for standard output
    std::string summary_path;  ///< where the summary also goes as JSON, unless it is empty
    Color color = Color::automatic;
    record::Severity fail_on = record::Severity::error;
    bool quiet = false;
    /// If set, it hears what say() would print.
    std::function<void(std::string_view)> on_message;
    std::string option_prefix = "--";  ///< empty for the library, whose options are no words of a command
    std::string rules_text;            ///< of every rules file that was loaded
    std::string index_folder;          ///< in which indexes lie, if not beside their files
    /// If set, it keeps the indexes that this run opens for the runs that share it.
    std::shared_ptr<OpenIndexes> open_indexes;
    Outputs outputs{settings};  ///< any further output is opened here

    bool colors(bool terminal) const;
    /// As the user writes it: --unique-by in a command, and unique_by in a program.
    std::string option(std::string name) const;

    /// Throws UsageError in a shard, for something that compares or counts games across the whole input.
    void needs_all_games(std::string_view what) const;

    /// Opens the main output, which is that of -o. See OutputPlan for the argument.
    io::Output& open_output(bool format_settled = false);

    /// The search for `where`, which must not change once this has been called.
    query::Search& where_search();

    io::Output& output() const { return *output_; }

    pipeline::Tally run(const pipeline::Job& job);
    /// The same beside an output that is not the main one.
    pipeline::Tally run(const pipeline::Job& job, io::Output& output);

    /// Commits all outputs, or says why it may not; prints the summary; and gives the exit status.
    int finish(const pipeline::Tally& tally);

    /// One line on standard error, under the tool's name.
    void say(std::string_view message) const;
    /// The same for news of the run, which -q leaves out.
    void note(std::string_view message) const;

private:
    io::Output* output_ = nullptr;
    io::Output* summary_ = nullptr;
    std::shared_ptr<query::Search> where_search_;
};

/// Throws UsageError if no finding has this code.
record::Code known_code(std::string_view name);

/// For Settings::chunk_bytes, where a job writes much for each game or spends long on it.
inline constexpr std::size_t small_chunk_bytes = 48 << 10;

/// Says how many games were past a limit, for a tool that carries games into its output.
void report_uncarried(const Context& context, const pipeline::Tally& tally);

}  // namespace movetext::tools

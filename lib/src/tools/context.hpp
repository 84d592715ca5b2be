#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "games/catalog.hpp"
#include "io/output.hpp"
#include "pipeline/run.hpp"
#include "reader/options.hpp"

namespace movetext::tools {

/// The tool was asked for something that it cannot do. Its message is printed as it is, and the status is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class Color : std::uint8_t { automatic, always, never };

/// What the options that all tools share have settled. A job adjusts it, and then calls run() and finish().
struct Context {
    games::Catalog catalog;
    reader::ReadOptions reading;
    pipeline::Settings settings;
    pipeline::Reporting reporting;
    std::string output_path;   ///< empty for standard output
    std::string summary_path;  ///< where the summary also goes as JSON, unless it is empty
    Color color = Color::automatic;

    bool colors(bool terminal) const;

    pipeline::Tally run(io::Output& output, const pipeline::Job& job) const;

    /// Completes the output, prints the summary, and gives the exit status. An existing file is not replaced by
    /// the results of inputs that could not be read in full.
    int finish(io::Output& output, const pipeline::Tally& tally) const;

    /// One line on standard error, under the tool's name.
    void say(std::string_view message) const;
};

/// For Settings::chunk_bytes, where a job writes much for each game or spends long on it.
inline constexpr std::size_t small_chunk_bytes = 48 << 10;

/// Says how many games were past a limit, for a tool that carries games into its output.
void report_uncarried(const Context& context, const pipeline::Tally& tally);

}  // namespace movetext::tools

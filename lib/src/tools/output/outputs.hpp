#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "io/file/inputs.hpp"
#include "io/file/new_folders.hpp"
#include "io/output.hpp"
#include "pipeline/run.hpp"

namespace movetext::tools {

/// How much of the inputs an output holds, which decides whether it may take the place of one.
enum class Holds : std::uint8_t {
    text,     ///< all of their text, with the changes that were asked for
    games,    ///< every game in full, without the text between games
    matches,  ///< the games that the user picked, in full
    extract,  ///< less than that: a table, positions, a page, the games that were dropped
    report,   ///< no games
    summary,  ///< a report that is true also of inputs that could not be read
};

/// What a tool declares about an output.
struct OutputPlan {
    std::string path;  ///< empty or "-" for standard output
    Holds holds = Holds::report;
    /// The user named the format, or the tool writes the one that the path names. Otherwise a name such as
    /// "games.pdf" is wrong usage.
    bool format_settled = false;
    io::OutputOptions options;
};

/// Every output of a run. No tool writes a file in any other way, so that these rules hold for all:
/// - An input is replaced only by games, and only if all that it held was carried over.
/// - No two outputs are one file, and no input is a file that the run is writing to.
/// - Files take their places together or not at all.
/// - A reader that leaves one output does not cancel the others.
class Outputs {
public:
    /// The settings are first looked at when an output is opened.
    explicit Outputs(const pipeline::Settings& settings) : settings_{settings} {}
    Outputs(const Outputs&) = delete;
    Outputs& operator=(const Outputs&) = delete;

    /// The run's inputs, listed once, before any output exists.
    const io::Listing& inputs();
    /// Declares a file that is read for another purpose, such as rules. No output may replace it.
    void protect(const std::string& path);

    /// Lives as long as this object. Throws UsageError or io::Error. Not to be called on two threads at once.
    io::Output& open(const OutputPlan& plan);
    /// Makes a folder with its parents, which are removed again unless there is a commit.
    void make_folder(const std::string& path) { folders_.make(path); }
    /// An input that was to be replaced cannot be, and so no file will.
    void refuse(const std::string& input_path, std::string reason);
    /// The run looks like a slip of the user's, so no input is to be replaced.
    void spare_inputs(std::string reason) { slip_ = std::move(reason); }

    /// Passes on what the streams hold.
    void flush();
    /// Why no file may be put in place, in lines for the user; empty if all may.
    std::vector<std::string> objections(const pipeline::Tally& tally);
    /// Completes the streams, and puts every file in place unless there are objections, which it gives.
    std::vector<std::string> commit(const pipeline::Tally& tally);

private:
    struct Entry {
        explicit Entry(const OutputPlan& plan) : output{plan.path, plan.options}, holds{plan.holds} {}

        io::Output output;
        Holds holds;
    };

    std::vector<const io::Input*> inputs_at(const io::Identity& identity);
    void check_against_inputs(const Entry& entry);
    void check_against_outputs(const Entry& entry);
    bool is_still_wanted(const Entry& abandoned) const;

    const pipeline::Settings& settings_;
    std::optional<io::Listing> listing_;
    std::multimap<io::Identity, const io::Input*> inputs_by_identity_;
    std::set<io::Identity> protected_;
    std::map<std::string, std::string> refusals_;
    std::string slip_;
    io::NewFolders folders_;  // outlives the outputs in them
    std::deque<Entry> entries_;
    std::map<io::Identity, const Entry*> entries_by_identity_;
};

}  // namespace movetext::tools

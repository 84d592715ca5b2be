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

/// What a tool declares about an output.
struct OutputPlan {
    std::string path;  ///< empty or "-" for standard output
    /// The user named the format, or the tool writes the one that the path names. Otherwise a name such as
    /// "games.pdf" is wrong usage.
    bool format_settled = false;
    io::OutputOptions options;
    bool is_summary = false;  ///< it counts the inputs that failed, and so may replace a file in spite of them
};

/// Every output of a run. No tool writes a file in any other way, so that these rules hold for all:
/// - No output is an input, except through replace().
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
    /// The new contents of an input, for a Rewriter alone.
    io::Output& replace(const pipeline::Origin& input);
    /// Makes a folder with its parents, which are removed again unless there is a commit.
    void make_folder(const std::string& path) { folders_.make(path); }
    /// An input that was to be replaced cannot be, and so no file will.
    void refuse(const std::string& input_path, std::string reason);
    /// No input is to be replaced, and so no file will be if one was to.
    void spare_inputs(std::string reason) { doubt_ = std::move(reason); }

    /// Passes on what the streams hold.
    void flush();
    /// Why no file may be put in place, in lines for the user; empty if all may.
    std::vector<std::string> objections(const pipeline::Tally& tally);
    /// Completes the streams, and puts every file in place unless there are objections, which it gives.
    std::vector<std::string> commit(const pipeline::Tally& tally);
    /// Those that replace a file.
    std::vector<const io::Output*> replaced() const;

private:
    struct Entry {
        explicit Entry(const OutputPlan& plan) : output{plan.path, plan.options}, is_summary{plan.is_summary} {}

        io::Output output;
        bool is_summary;
        bool replaces_input = false;
    };

    void check(const io::Output& output);
    bool is_still_wanted(const Entry& abandoned) const;

    const pipeline::Settings& settings_;
    std::optional<io::Listing> listing_;
    std::map<io::Identity, const io::Input*> inputs_by_identity_;
    std::set<io::Identity> protected_;
    std::map<std::string, std::string> refusals_;
    std::string doubt_;
    io::NewFolders folders_;  // outlives the outputs in them
    std::deque<Entry> entries_;
    std::map<io::Identity, const io::Output*> outputs_by_identity_;
};

}  // namespace movetext::tools

#pragma once

#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

#include "tools/context.hpp"
#include "tools/serve/line_seeker.hpp"

namespace movetext::serve {

/// Ends a request that has been given up.
struct Stopped : std::exception {};

/// An input, as it was at one moment.
struct Source {
    /// A file, or a member of a zip or tar archive.
    struct Document {
        std::string name;
        std::uint64_t games = 0;
        std::uint64_t games_before = 0;  ///< in the whole archive
    };

    io::Input input;
    std::vector<Document> documents;
    std::map<std::string, std::uint64_t> variants;  ///< the games of each
    std::vector<std::string> troubles;              ///< why it has no index, or could not be read
    bool damaged = false;
    std::shared_ptr<LineSeeker> lines;  ///< null unless it is needed, and can be used
};

/// All inputs at one moment. Their games are numbered through, from 1.
struct Snapshot {
    std::uint64_t version = 0;
    std::uint64_t games = 0;
    std::vector<Source> sources;
    std::map<std::string, std::uint64_t> variants;

    /// Of the inputs that hold games, each once.
    std::vector<std::string> paths() const;
};

/// The context of one run over some files. It reads as the tool does, and prints nothing.
struct Reading {
    /// Of a file that is being examined.
    Reading(const tools::Context& tool, const std::string& path);
    /// Of the games that the tool shows. An input that fails ends the run with io::Error, unless that was to be
    /// expected.
    Reading(const tools::Context& tool, const Snapshot& archive, std::stop_token stop);

    /// Throws Stopped.
    pipeline::Tally run(const pipeline::Job& job);

    std::vector<std::string> messages;
    tools::Context context;
};

/// The files and folders that the tool was given. When one of them changes, it is indexed and counted again, on a
/// thread of its own. Any thread may ask.
class Archive {
public:
    /// Settles where the tool's indexes lie. Throws UsageError if a path is missing, or cannot be read twice.
    explicit Archive(tools::Context& tool);

    /// Begins to examine the files that are new or have changed.
    void look() { latest(); }
    /// Null while files are being indexed.
    std::shared_ptr<const Snapshot> now();
    /// Waits for that. Throws Stopped.
    std::shared_ptr<const Snapshot> wait(const std::stop_token& stop);

    struct Progress {
        std::string file;
        double share = 0;  ///< of that file
    };
    Progress progress() const;

private:
    using Pending = std::shared_future<std::shared_ptr<const Snapshot>>;

    std::vector<io::Input> list() const;
    Pending latest();
    std::shared_ptr<const Snapshot> take_snapshot(const std::vector<io::Input>& inputs, const Snapshot& before);
    Source examine(const io::Input& input);
    void show_progress(tools::Context& context, const io::Input& input);

    const tools::Context& tool_;
    mutable std::mutex mutex_;
    Progress progress_;
    Pending pending_;  // last, since its destructor waits for the thread
};

}  // namespace movetext::serve

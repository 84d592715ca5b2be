#pragma once

#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "games/catalog.hpp"
#include "io/output.hpp"
#include "pipeline/batch.hpp"
#include "pipeline/input/selection.hpp"
#include "pipeline/input/shards.hpp"
#include "pipeline/report/reporter.hpp"
#include "pipeline/report/tally.hpp"
#include "reader/options.hpp"

namespace movetext::pipeline {

inline constexpr int most_threads = 1024;

struct Settings {
    std::vector<std::string> paths;
    std::string folder;  ///< that relative paths start from, if it is not to be the working folder of each moment
    std::string encoding;
    Selection selection;
    Shard shard;
    int threads = 0;  ///< 0 for all cores
    bool progress = false;
    bool stop_early = true;               ///< read no further than the last selected game
    std::size_t chunk_bytes = 128 << 10;  ///< 1 gives a slow job its games one at a time
    bool as_pgn = false;                  ///< an input of another format is given as the PGN that it converts to
    Indexes indexes;
    Start start;           ///< for an input that is not read from its beginning
    std::stop_token stop;  ///< ends the run soon, with the tally so far
};

/// Reads every input of the listing, replays its games on all threads, hands them to the job, and reports their
/// findings. Whatever is written comes in the order of the input, at any number of threads. `output` is flushed while a
/// slow pipe keeps us waiting. What the job throws ends the run. A `given` document is read before the inputs.
Tally run(const io::Listing& listing, const games::Catalog& catalog, const reader::ReadOptions& options,
          const Settings& settings, const Reporting& reporting, io::Output& output, const Job& job,
          std::optional<io::Document> given = {});

}  // namespace movetext::pipeline

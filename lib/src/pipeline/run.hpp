#pragma once

#include <string>
#include <vector>

#include "games/catalog.hpp"
#include "io/output.hpp"
#include "pipeline/batch.hpp"
#include "pipeline/reporter.hpp"
#include "pipeline/selection.hpp"
#include "pipeline/shards.hpp"
#include "pipeline/tally.hpp"
#include "reader/options.hpp"

namespace movetext::pipeline {

struct Settings {
    std::vector<std::string> paths;
    std::string encoding;
    Selection selection;
    Shard shard;
    int threads = 0;  ///< 0 for all cores
    bool progress = false;
    bool stop_early = true;               ///< read no further than the last selected game
    std::size_t chunk_bytes = 192 << 10;  ///< 1 gives a slow job its games one at a time
    Indexes indexes;
    Start start;  ///< for an input that is not read from its beginning
};

/// Reads every input of the listing, replays its games on all threads, hands them to the job, and reports their
/// findings. Whatever is written comes in the order of the input, at any number of threads. `output` is flushed while a
/// slow pipe keeps us waiting. What the job throws ends the run.
Tally run(const io::Listing& listing, const games::Catalog& catalog, const reader::ReadOptions& options,
          const Settings& settings, const Reporting& reporting, io::Output& output, const Job& job);

}  // namespace movetext::pipeline

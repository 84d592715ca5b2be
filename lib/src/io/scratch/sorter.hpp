#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/scratch/spool_reader.hpp"

namespace movetext::io {

/// A stable sort of more records than fit in memory, by the bytes of their keys. Each `memory` bytes of records are
/// sorted and put in a Spool, and next() merges these runs.
class Sorter {
public:
    struct Record {
        std::string_view key;
        std::string_view value;
    };

    explicit Sorter(std::size_t memory = 16 << 20) : memory_{memory} {}

    void add(std::string_view key, std::string_view value);
    /// The records in order, each valid until the next call. Nothing may be added once this has been called.
    std::optional<Record> next();

private:
    struct Run {
        SpoolReader reader;
        Record record;
    };

    void sort_pending();
    void end_run();
    /// Reads the run's next record. False at its end.
    static bool advance(Run& run);

    std::size_t memory_;
    std::string pending_;          ///< never moves while it holds a record
    std::vector<Record> records_;  ///< in `pending_`
    std::size_t given_ = 0;
    std::shared_ptr<Spool> spool_ = std::make_shared<Spool>();
    std::vector<text::Span> parts_;  ///< of the spool, one for each run
    std::vector<Run> runs_;
    std::vector<Run*> heap_;  ///< the run that gave the last record stands behind the heap proper
};

}  // namespace movetext::io

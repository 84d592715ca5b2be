#pragma once

#include <bitset>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "io/output.hpp"
#include "pipeline/input/feed.hpp"
#include "pipeline/reading/chunk_reader.hpp"
#include "pipeline/report/progress.hpp"
#include "pipeline/report/tally.hpp"
#include "render/findings.hpp"

namespace movetext::pipeline {

struct Reporting {
    enum class Target : std::uint8_t { standard_error, output, nowhere };

    Target target = Target::standard_error;
    render::FindingStyle style;
    std::bitset<record::code_count> ignored;
    std::string program;  ///< opens a message about an input that cannot be read

    /// If set, it hears each finding too, in order.
    std::function<void(const record::Finding&, const render::FindingSource&)> on_finding;
    /// If set, it hears of an input that cannot be read, in place of standard error.
    std::function<void(const std::string&)> on_failure;
    /// If set, it hears how many bytes of the inputs have been read.
    std::function<void(std::uint64_t)> on_progress;
};

/// What one chunk adds to the report. It points into the chunk's contents.
struct ChunkReport {
    std::vector<std::pair<const record::Finding*, render::FindingSource>> findings;
    std::string text;
    Counts counts;
    std::map<std::string, std::uint64_t> inferred;
};

/// Prints findings and failures, shows progress, and keeps the tally.
class Reporter {
public:
    Reporter(const Reporting& reporting, io::Output& output, Progress& progress)
        : reporting_{reporting}, output_{output}, progress_{progress} {}

    /// Whether anyone will see a place or a game's number of this chunk of text. A verdict on its document has neither.
    bool shows_findings(const Contents& contents) const;
    /// May run on several chunks at once.
    ChunkReport prepare(const Delivery& delivery, const Contents& contents) const;
    /// In the order of the input.
    void deliver(const Delivery& delivery, const ChunkReport& report);

    Tally& tally() { return tally_; }

private:
    void add(const record::Finding& finding, const render::FindingSource& source, ChunkReport& report) const;
    void close_document(const OpenDocument& document, const std::string& damage);

    const Reporting& reporting_;
    io::Output& output_;
    Progress& progress_;
    Counts in_document_;
    std::set<std::string> encodings_;  ///< of that document
    std::string damage_;               ///< its first
    Tally tally_;
};

}  // namespace movetext::pipeline

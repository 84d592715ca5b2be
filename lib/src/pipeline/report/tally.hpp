#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "pipeline/input/shards.hpp"
#include "record/game.hpp"

namespace movetext::pipeline {

/// What was read and found. The counts of separate shards add up to those of the whole.
struct Counts {
    std::uint64_t games = 0;
    std::uint64_t invalid = 0;
    std::uint64_t unchecked = 0;  ///< ruled out by their tags, and so not replayed
    std::uint64_t oversized = 0;
    std::uint64_t plies = 0;
    std::uint64_t stray_texts = 0;
    std::array<std::uint64_t, record::code_count> codes{};  ///< findings that were reported

    void add(const record::Game& game);
    void add(const Counts& other);
    std::uint64_t valid() const { return games - invalid - unchecked; }
    std::uint64_t of(record::Severity severity) const;
    std::uint64_t findings() const;
};

struct Tally {
    static constexpr std::size_t most_files_listed = 20;

    Counts total;
    std::uint64_t files = 0;
    std::uint64_t failed_files = 0;      ///< unreadable, truncated or corrupt
    std::uint64_t failed_elsewhere = 0;  ///< those of them that another shard's JSON summary counts
    std::uint64_t passed_over = 0;
    std::uint64_t troubled_files = 0;
    std::vector<std::pair<std::string, Counts>> listed_files;  ///< the first of those with findings
    std::map<std::string, std::uint64_t> inferred;             ///< games by the variant that was guessed, chess aside
    std::map<std::string, std::uint64_t> encodings;  ///< files by the encodings other than UTF-8 that they have

    /// The tools' exit status. A finding fails the run if it is at least as grave as `fail_on`.
    int status(record::Severity fail_on = record::Severity::error) const;
};

/// The closing summary for a person: in all, by file, and by finding code.
std::string summary_text(const Tally& tally, Shard shard);

/// The line that closes `--format jsonl`.
std::string summary_json(const Tally& tally);

}  // namespace movetext::pipeline

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tools/stats/sample.hpp"

namespace movetext::stats {

/// Takes games one by one, and then says what it found. Every form ends with a line end.
class Report {
public:
    virtual ~Report() = default;

    virtual void add(const Sample& sample) = 0;
    /// After the last game.
    virtual void finish() {}
    /// What seems wrong with the games as a whole.
    virtual std::vector<std::string> warnings() const { return {}; }

    virtual std::string as_text(bool color) const = 0;
    virtual std::string as_json() const = 0;
    virtual std::string as_csv() const = 0;
};

/// Results, lengths, years and ratings. Its memory does not grow with the number of games.
std::unique_ptr<Report> summary_report();

/// A table for each Event.
std::unique_ptr<Report> cross_table_report();

/// A tree for each variant. Without `least_games`, text leaves out lines under one percent of the games.
std::unique_ptr<Report> openings_report(std::optional<std::uint64_t> least_games);

/// The Elo difference for each two players who have met.
std::unique_ptr<Report> match_report(std::uint64_t least_games);

/// A record for each name and variant.
std::unique_ptr<Report> players_report(std::uint64_t least_games);

}  // namespace movetext::stats

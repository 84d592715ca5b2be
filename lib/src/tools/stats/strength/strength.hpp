#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "tools/stats/report.hpp"

namespace movetext::stats {

/// The two hypotheses of a sequential probability ratio test, in normalized Elo.
struct Sprt {
    double elo0 = 0;
    double elo1 = 0;
};

/// The Elo difference for each two players who have met.
std::unique_ptr<Report> match_report(std::uint64_t least_games, std::optional<Sprt> sprt);

/// A player whose rating is given.
struct Anchor {
    std::string name;
    double elo = 0;
};

/// The ratings at which each player's expected score is the score made. Its finish() throws UsageError if the anchor
/// has no rating.
std::unique_ptr<Report> ratings_report(std::uint64_t least_games, std::optional<Anchor> anchor);

}  // namespace movetext::stats

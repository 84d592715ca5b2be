#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tools/stats/events/tie_breaks.hpp"
#include "tools/stats/report.hpp"

namespace movetext::stats {

/// The final ranking of each event. What is not given is chosen for each event by its games.
std::unique_ptr<Report> standings_report(std::optional<Pairing> pairing, std::vector<TieBreak> tie_breaks);

}  // namespace movetext::stats

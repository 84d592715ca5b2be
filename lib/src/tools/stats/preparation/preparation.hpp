#pragma once

#include <memory>

#include "tools/openings/book.hpp"
#include "tools/stats/preparation/repertoire.hpp"
#include "tools/stats/report.hpp"
#include "tools/stats/stats.hpp"

// The reports with which a player prepares. Their arguments must outlive them.
namespace movetext::stats {

/// What one player opens with, and how that goes. Its memory grows with the player's games alone.
std::unique_ptr<Report> player_report(const openings::Book& book, const tools::StatsOptions& options, bool for_page);

/// Where games leave the repertoire. With `names_files`, it says which file each game is in.
std::unique_ptr<Report> repertoire_report(const Repertoire& repertoire, const tools::StatsOptions& options,
                                          bool names_files);

/// What the clocks and evaluations of one player's games show.
std::unique_ptr<Report> insights_report(const tools::StatsOptions& options);

}  // namespace movetext::stats

#pragma once

#include <memory>
#include <string_view>

#include "tools/stats/report.hpp"
#include "tools/stats/stats.hpp"

namespace movetext::stats {

struct ChosenReport {
    std::string_view title;  ///< of its page
    std::unique_ptr<Report> report;
};

/// Throws UsageError if an option has a bad value, or belongs to another report.
ChosenReport choose_report(const tools::StatsOptions& options, tools::StatsFormat format);

}  // namespace movetext::stats

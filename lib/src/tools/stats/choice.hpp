#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "tools/openings/book.hpp"
#include "tools/stats/preparation/repertoire.hpp"
#include "tools/stats/report.hpp"
#include "tools/stats/stats.hpp"

namespace movetext::stats {

struct ChosenReport {
    std::string_view title;  ///< of its page
    std::unique_ptr<Report> report;
};

/// Makes the report that the options ask for. It holds what that reads beside the games, and so must outlive it.
class ReportMaker {
public:
    /// Throws UsageError if an option belongs to another report, or names something that cannot be used.
    ReportMaker(tools::Context& context, const tools::StatsOptions& options, tools::StatsFormat format);

    /// Throws UsageError if an option has a bad value.
    ChosenReport make() const;

private:
    tools::Context& context_;
    const tools::StatsOptions& options_;
    tools::StatsFormat format_;
    openings::Book book_;
    std::optional<Repertoire> repertoire_;
};

}  // namespace movetext::stats

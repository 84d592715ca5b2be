#include "api/reading.hpp"

namespace movetext {

Summary validate(const std::vector<std::string>& paths, const std::function<void(const Finding&)>& report,
                 const ReadOptions& options) {
    Summary summary;
    api::Reading reading{paths, options};
    pipeline::Reporting& reporting = reading.context().reporting;
    reporting.on_failure = [&](const std::string& message) { summary.failures.push_back(message); };
    if (report) {
        reporting.on_finding = [&](const record::Finding& finding, const render::FindingSource& source) {
            report(api::published(finding, source.file, source.game != nullptr ? source.game->number : 0));
        };
    }
    reading.sum_up(reading.run({}, {}), summary);
    return summary;
}

}  // namespace movetext

#include "api/access.hpp"
#include "pipeline/run.hpp"

namespace movetext {

Summary validate(const std::vector<std::string>& paths, const std::function<void(const Finding&)>& report,
                 const ReadOptions& options) {
    Summary summary;
    if (paths.empty()) return summary;
    pipeline::Reporting reporting{.target = pipeline::Reporting::Target::nowhere};
    reporting.on_failure = [&](const std::string& message) { summary.failures.push_back(message); };
    if (report) {
        reporting.on_finding = [&](const record::Finding& finding, const render::FindingSource& source) {
            report(api::published(finding, source.file, source.game != nullptr ? source.game->number : 0));
        };
    }
    const pipeline::Tally tally = api::guarded([&] {
        io::Output unused{"/dev/null"};
        return pipeline::run(io::list_inputs(paths), Access::games_of(options.catalog), api::read_options(options),
                             {.paths = paths, .encoding = options.encoding}, reporting, unused, {});
    });
    summary.files = tally.files;
    summary.games = tally.total.games;
    summary.valid = tally.total.valid();
    summary.invalid = tally.total.invalid;
    summary.warnings = tally.total.of(record::Severity::warning);
    summary.plies = tally.total.plies;
    return summary;
}

}  // namespace movetext

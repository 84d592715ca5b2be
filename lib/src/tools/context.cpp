#include "tools/context.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::tools {

bool Context::colors(bool terminal) const {
    if (color != Color::automatic) return color == Color::always;
    const char* const refused = std::getenv("NO_COLOR");
    const char* const kind = std::getenv("TERM");
    return terminal && (refused == nullptr || *refused == '\0') &&
           (kind == nullptr || std::string_view{kind} != "dumb");
}

pipeline::Tally Context::run(io::Output& output, const pipeline::Job& job) const {
    return pipeline::run(catalog, reading, settings, reporting, output, job);
}

int Context::finish(io::Output& output, const pipeline::Tally& tally) const {
    if (tally.failed_files > 0 && output.replaces_file()) {
        say(fmt::format("{} is left as it was, because an input could not be read in full", output_path));
    } else {
        output.commit();
    }
    if (reporting.target != pipeline::Reporting::Target::nowhere)
        std::fputs(pipeline::summary_text(tally).c_str(), stderr);
    if (!summary_path.empty()) {
        io::Output summary{summary_path};
        summary.write(pipeline::summary_json(tally));
        summary.commit();
    }
    return tally.status(reading.style);
}

void Context::say(std::string_view message) const {
    std::fputs(fmt::format("{}: {}\n", reporting.program, text::printable(message)).c_str(), stderr);
}

void report_uncarried(const Context& context, const pipeline::Tally& tally) {
    if (tally.total.oversized == 0) return;
    context.say(fmt::format("{} past a limit could not be carried into the output",
                            text::counted(tally.total.oversized, "game")));
}

}  // namespace movetext::tools

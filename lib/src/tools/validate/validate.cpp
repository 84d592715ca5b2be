#include "tools/validate/validate.hpp"

#include <fmt/format.h>

namespace movetext::tools {
namespace {

std::string list_of_codes() {
    std::string list;
    for (const record::CodeDescription& code : record::all_codes()) {
        list += fmt::format("{:<8} {:<20} {}\n", record::name_of(code.severity), code.name, code.summary);
    }
    return list;
}

}  // namespace

int validate(Context& context, const ValidateOptions& options) {
    io::Output& output = context.open_output(options.format.has_value());
    if (!options.explain.empty()) {
        output.write(options.explain == "all" ? list_of_codes() : render::explanation_of(known_code(options.explain)));
        output.commit();
        return 0;
    }

    const render::FindingFormat format = options.format.value_or(render::FindingFormat::human);
    context.reporting.target = pipeline::Reporting::Target::output;
    context.reporting.style = {format, context.colors(output.is_terminal())};
    context.reading.style = options.strict;
    context.reading.boards = format == render::FindingFormat::human && !context.quiet;
    context.reading.nodes = false;
    context.reading.suggest = !context.quiet;
    if (options.strict) context.fail_on = record::Severity::style;

    const pipeline::Tally tally = context.run({});
    if (format == render::FindingFormat::jsonl) output.write(pipeline::summary_json(tally));
    return context.finish(tally);
}

}  // namespace movetext::tools

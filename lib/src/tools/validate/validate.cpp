#include "tools/validate/validate.hpp"

#include <fmt/core.h>

#include "text/unicode.hpp"

namespace movetext::tools {
namespace {

record::Code known_code(std::string_view name) {
    if (const auto code = record::find_code(name)) return *code;
    throw UsageError{fmt::format("no finding has the code \"{}\"; --explain all lists them", text::printable(name))};
}

std::string list_of_codes() {
    std::string list;
    for (const record::CodeDescription& code : record::all_codes()) {
        list += fmt::format("{:<8} {:<20} {}\n", record::name_of(code.severity), code.name, code.summary);
    }
    return list;
}

}  // namespace

int validate(Context& context, const ValidateOptions& options) {
    for (const std::string& name : options.ignored)
        context.reporting.ignored.set(static_cast<std::size_t>(known_code(name)));
    io::Output output{context.output_path};
    if (!options.explain.empty()) {
        output.write(options.explain == "all" ? list_of_codes() : render::explanation_of(known_code(options.explain)));
        output.commit();
        return 0;
    }

    using Target = pipeline::Reporting::Target;
    context.reporting.target = options.quiet ? Target::nowhere : Target::output;
    context.reporting.style = {options.format, context.colors(output.is_terminal())};
    context.reading.style = options.strict;
    context.reading.boards = options.format == render::FindingFormat::human && !options.quiet;
    context.reading.suggest = !options.quiet;

    const pipeline::Tally tally = context.run(output, {});
    if (options.format == render::FindingFormat::jsonl) output.write(pipeline::summary_json(tally));
    return context.finish(output, tally);
}

}  // namespace movetext::tools

#include "tools/side_reading.hpp"

namespace movetext::tools {

SideReading::SideReading(Context& main, std::string option, const std::vector<std::string>& paths)
    : option_{std::move(option)}, context_{main.catalog} {
    context_.reading = main.reading;
    context_.reading.suggest = false;
    context_.reading.notes = true;
    context_.settings.paths = paths;
    context_.settings.encoding = main.settings.encoding;
    context_.settings.threads = main.settings.threads;
    context_.settings.progress = main.settings.progress;
    context_.settings.stop = main.settings.stop;
    context_.reporting.program = main.reporting.program;
    context_.reporting.target = pipeline::Reporting::Target::nowhere;
    context_.quiet = main.quiet;
    context_.on_message = main.on_message;
    context_.rules_text = main.rules_text;
    context_.index_folder = main.index_folder;
    context_.open_indexes = main.open_indexes;
    for (const io::Input& input : context_.outputs.inputs().inputs) main.outputs.protect(input.path);
}

SideReading::SideReading(Context& main, std::string option)
    : SideReading{main, std::move(option), main.settings.paths} {
    context_.settings.selection = main.settings.selection;
    context_.settings.shard = main.settings.shard;
    context_.where = main.where;
}

pipeline::Tally SideReading::run(const pipeline::Job& job) {
    io::Output unused{""};
    pipeline::Tally tally = context_.run(job, unused);
    if (tally.failed_files > 0) throw UsageError{option_ + ": the games could not all be read"};
    return tally;
}

}  // namespace movetext::tools

#include "tools/output/outputs.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "formats/format.hpp"
#include "io/file/companion.hpp"
#include "io/file/names.hpp"
#include "tools/usage_error.hpp"

namespace movetext::tools {

const io::Listing& Outputs::inputs() {
    if (listing_) return *listing_;
    const std::string base = settings_.folder.empty() ? "" : settings_.folder + "/./";  // as no user would write it
    std::vector<std::string> paths = settings_.paths;
    for (std::string& path : paths) {
        if (path != "-" && !path.starts_with('/') && !path.empty()) path.insert(0, base);
    }
    listing_ = io::list_inputs(paths, formats::recogniser);
    for (io::Input& input : listing_->inputs) input.unshown = input.path.starts_with(base) ? base.size() : 0;
    // In `pgn-filter folder > folder/all.pgn`, the shell has made that file for this very run.
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        const auto state = io::state_of(stream);
        if (!state || (state->size > 0 && stream == STDOUT_FILENO)) continue;
        std::erase_if(listing_->inputs, [&](const io::Input& input) {
            return input.from_folder && input.state && input.state->identity == state->identity;
        });
    }
    for (const io::Input& input : listing_->inputs) {
        if (input.state) inputs_by_identity_.emplace(input.state->identity, &input);
        for (const std::string& companion : io::companions_of(input.path)) {
            for (const std::string& path : io::spellings_of(companion)) protect(path);
        }
    }
    return *listing_;
}

void Outputs::protect(const std::string& path) {
    if (const auto state = io::state_of(path)) protected_.insert(state->identity);
}

io::Output& Outputs::open(const OutputPlan& plan) {
    inputs();
    if (const std::string_view format = io::format_promised_by(plan.path); !format.empty() && !plan.format_settled)
        throw UsageError{"{} is the name of {}, which cannot be written here; choose another name or a format",
                         plan.path, format};
    Entry& entry = entries_.emplace_back(plan);
    check(entry.output);
    entry.output.when_abandoned([this, &entry] { return is_still_wanted(entry); });
    return entry.output;
}

io::Output& Outputs::replace(const pipeline::Origin& input) {
    Entry& entry =
        entries_.emplace_back(OutputPlan{input.path, true, {.compression = input.compression, .one_of_many = true}});
    entry.replaces_input = true;
    if (protected_.contains(entry.output.identity()))
        throw UsageError{"{} is a file that this run needs to read", input.path};
    return entry.output;
}

void Outputs::check(const io::Output& output) {
    if (protected_.contains(output.identity()))
        throw UsageError{"{} is a file that this run needs to read", output.name()};
    if (const auto input = inputs_by_identity_.find(output.identity()); input != inputs_by_identity_.end()) {
        const std::string_view advice =
            "write to another file, or use --in-place in pgn-edit, pgn-repair, pgn-annotate or pgn-filter";
        if (!output.is_stream()) throw UsageError{"{} is an input; {}", output.name(), advice};
        const std::string& path = input->second->path;
        throw UsageError{"{} leads into the input {}; {}", output.name(), path == "-" ? "<stdin>" : path, advice};
    }
    const auto [first, is_new] = outputs_by_identity_.emplace(output.identity(), &output);
    if (is_new || (output.is_stream() && first->second->is_stream())) return;
    throw UsageError{"{} and {} are the same file; each output needs its own", first->second->name(), output.name()};
}

bool Outputs::is_still_wanted(const Entry& abandoned) const {
    return std::ranges::any_of(entries_, [&](const Entry& entry) {
        return !entry.output.abandoned() && entry.output.identity() != abandoned.output.identity();
    });
}

void Outputs::refuse(const std::string& input_path, std::string reason) {
    refusals_.emplace(input_path, std::move(reason));
}

void Outputs::flush() {
    for (Entry& entry : entries_) entry.output.flush();
}

std::vector<std::string> Outputs::objections(const pipeline::Tally& tally) {
    std::map<std::string, std::string> reasons = refusals_;
    for (const Entry& entry : entries_) {
        if (!entry.replaces_input) continue;
        const auto input = inputs_by_identity_.find(entry.output.identity());
        if (input == inputs_by_identity_.end() || io::state_of(entry.output.name()) != input->second->state)
            reasons[entry.output.name()] = "another program has changed it meanwhile";
        if (!doubt_.empty()) reasons.emplace(entry.output.name(), doubt_);
    }
    const auto replacing = std::ranges::find_if(
        entries_, [](const Entry& entry) { return entry.output.replaces_file() && !entry.is_summary; });
    if (tally.failed_files > 0 && replacing != entries_.end())
        reasons[replacing->output.name()] = "an input could not be read in full";

    std::vector<std::string> lines;
    lines.reserve(reasons.size() + 1);
    for (const auto& [name, reason] : reasons) lines.push_back(fmt::format("{} is left as it was: {}", name, reason));
    const auto is_unnamed_file = [&](const Entry& entry) {
        return !entry.output.is_stream() && !reasons.contains(entry.output.name());
    };
    if (!lines.empty() && std::ranges::any_of(entries_, is_unnamed_file))
        lines.emplace_back("no other file is written or replaced either");
    return lines;
}

std::vector<std::string> Outputs::commit(const pipeline::Tally& tally) {
    std::vector<std::string> reasons = objections(tally);
    std::vector<io::Output*> outputs;
    for (Entry& entry : entries_) {
        if (reasons.empty() || entry.output.is_stream()) outputs.push_back(&entry.output);
    }
    io::Output::commit_together(outputs);
    if (reasons.empty()) folders_.keep();
    return reasons;
}

std::vector<const io::Output*> Outputs::replaced() const {
    std::vector<const io::Output*> outputs;
    for (const Entry& entry : entries_) {
        if (entry.output.replaces_file()) outputs.push_back(&entry.output);
    }
    return outputs;
}

}  // namespace movetext::tools

#include "tools/output/outputs.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "formats/format.hpp"
#include "io/file/companion.hpp"
#include "io/file/names.hpp"
#include "text/unicode.hpp"
#include "tools/usage_error.hpp"

namespace movetext::tools {
namespace {

using pipeline::Omission;

/// Something that an output would lack, and the kinds of output that mind.
struct Objection {
    Omission omission;
    bool in_text;
    bool in_games;
    bool in_matches;
    std::string_view reason;
};

constexpr Objection objections_by_gravity[] = {
    {Omission::unread, true, true, true, "it could not be read in full"},
    {Omission::archive, true, true, true, "it is a tar or zip archive"},
    {Omission::other_format, true, true, true, "its format can be read but not written"},
    {Omission::oversized, true, true, true, "it holds a game that is past a limit"},
    {Omission::undecodable, true, true, true, "it holds bytes that mean nothing in {}"},
    {Omission::lost_bytes, true, false, false, "it holds bytes that mean nothing in {}"},
    {Omission::skipped_game, true, false, false, "it could not be written back byte for byte"},
    {Omission::bad_record, false, true, true, "it holds JSON that could not be read"},
    {Omission::guessed, false, true, true, "its encoding is a guess; name it with --encoding"},
    {Omission::no_games, false, true, true, "it holds text, but no game"},
    {Omission::moves_between, false, true, true, "text between its games looks like moves, and would be lost"},
    {Omission::prose_between, false, true, true, "a long text between its games would be lost"},
    {Omission::words_between, false, true, false, "text between its games would be lost"},
};

/// Empty if the output holds all that the input did.
std::string what_is_omitted(const pipeline::Tally& tally, const std::string& input_path, Holds holds) {
    const auto found = tally.omissions.find(input_path);
    if (found == tally.omissions.end()) return {};
    for (const auto& [omission, in_text, in_games, in_matches, reason] : objections_by_gravity) {
        const bool matters = holds == Holds::text ? in_text : holds == Holds::games ? in_games : in_matches;
        if (matters && found->second.has(omission)) return fmt::format(fmt::runtime(reason), found->second.lost_in);
    }
    return {};
}

template <class... Names>
[[noreturn]] void wrong_usage(fmt::format_string<Names...> format, Names&&... names) {
    throw UsageError{text::printable(fmt::format(format, std::forward<Names>(names)...))};
}

}  // namespace

const io::Listing& Outputs::inputs() {
    if (listing_) return *listing_;
    listing_ = io::list_inputs(settings_.paths, formats::recogniser);
    // In `pgn-filter folder > folder/all.pgn`, the shell has made that file for this very run.
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        const auto state = io::state_of(stream);
        if (!state || (state->size > 0 && stream == STDOUT_FILENO)) continue;
        std::erase_if(listing_->inputs, [&](const io::Input& input) {
            return input.from_folder && input.state && input.state->identity == state->identity;
        });
    }
    for (const io::Input& input : listing_->inputs) {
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
        wrong_usage("{} is the name of {}, which cannot be written here; choose another name or a format", plan.path,
                    format);
    Entry& entry = entries_.emplace_back(plan);
    check_against_inputs(entry);
    check_against_outputs(entry);
    entry.output.when_abandoned([this, &entry] { return is_still_wanted(entry); });
    return entry.output;
}

std::vector<const io::Input*> Outputs::inputs_at(const io::Identity& identity) {
    if (inputs_by_identity_.empty()) {
        for (const io::Input& input : inputs().inputs) {
            if (input.state) inputs_by_identity_.emplace(input.state->identity, &input);
        }
    }
    std::vector<const io::Input*> found;
    for (auto [at, end] = inputs_by_identity_.equal_range(identity); at != end; ++at) found.push_back(at->second);
    return found;
}

void Outputs::check_against_inputs(const Entry& entry) {
    const io::Output& output = entry.output;
    if (protected_.contains(output.identity())) wrong_usage("{} is a file that this run needs to read", output.name());
    const auto same = inputs_at(output.identity());
    if (same.empty()) return;
    if (output.is_stream()) {
        wrong_usage("{} leads into the input {}; -o can replace an input safely", output.name(),
                    same.front()->path == "-" ? "<stdin>" : same.front()->path);
    }
    if (entry.holds >= Holds::report) wrong_usage("{} is an input, and a report cannot take its place", output.name());
    if (entry.holds == Holds::extract)
        wrong_usage("{} is an input, and this output would hold only a part of it", output.name());
    if (settings_.shard.count > 1) wrong_usage("{} is an input, and one shard cannot take its place", output.name());
}

void Outputs::check_against_outputs(const Entry& entry) {
    const io::Output& output = entry.output;
    const auto [first, is_new] = entries_by_identity_.emplace(output.identity(), &entry);
    if (is_new || (output.is_stream() && first->second->output.is_stream())) return;
    wrong_usage("{} and {} are the same file; each output needs its own", first->second->output.name(), output.name());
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
    std::map<std::string, std::string> reasons;
    for (const auto& [path, reason] : refusals_) {
        const std::string omitted = what_is_omitted(tally, path, Holds::text);
        reasons.emplace(path, omitted.empty() ? reason : omitted);
    }
    const Entry* replacing = nullptr;
    for (const Entry& entry : entries_) {
        if (!entry.output.replaces_file()) continue;
        if (replacing == nullptr && entry.holds != Holds::summary) replacing = &entry;
        for (const io::Input* const input : inputs_at(entry.output.identity())) {
            const std::string omitted = what_is_omitted(tally, input->path, entry.holds);
            if (!omitted.empty()) reasons.emplace(entry.output.name(), omitted);
            if (!slip_.empty()) reasons.emplace(entry.output.name(), slip_);
            if (!settings_.selection.everything() && tally.total.games == 0 && entry.holds != Holds::text)
                reasons.emplace(entry.output.name(), "--select picks none of its games");
            if (io::state_of(entry.output.name()) != input->state)
                reasons.emplace(entry.output.name(), "another program has changed it meanwhile");
        }
    }
    if (tally.failed_files > 0 && replacing != nullptr)
        reasons.emplace(replacing->output.name(), "an input could not be read in full");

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

}  // namespace movetext::tools

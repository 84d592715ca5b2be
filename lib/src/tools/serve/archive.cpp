#include "tools/serve/archive.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <set>
#include <utility>

#include "formats/format.hpp"
#include "io/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/index/index.hpp"
#include "tools/index/use.hpp"

namespace movetext::serve {
namespace {

bool is_same(const io::Input& one, const io::Input& other) {
    return one.path == other.path && one.state == other.state && one.error == other.error;
}

bool is_ready(const auto& future, int milliseconds = 0) {
    return future.wait_for(std::chrono::milliseconds{milliseconds}) == std::future_status::ready;
}

/// The user's own. Empty if it cannot be made.
std::string cache_folder() {
    namespace fs = std::filesystem;
    const char* const named = std::getenv("XDG_CACHE_HOME");
    const char* const home = std::getenv("HOME");
    const fs::path base =
        named != nullptr && *named == '/' ? fs::path{named} : fs::path{home != nullptr ? home : ""} / ".cache";
    const fs::path folder = base / "movetext";
    if (!folder.is_absolute()) return "";
    std::error_code failure;
    fs::create_directories(folder, failure);
    fs::permissions(folder, fs::perms::owner_all, failure);
    return failure ? "" : folder.string();
}

void count_games(Reading& reading, Source& source) {
    tools::use_indexes(reading.context, {.detail = pipeline::index::Detail::tags, .tags = std::vector<std::string>{}});
    bool ended = true;
    reading.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        return [&] {
            if (std::exchange(ended, batch.last)) source.documents.push_back({batch.origin.name});
            for (const record::Game& game : batch.games) {
                source.documents.back().games = game.number;
                if (game.has_board) ++source.variants[game.variant->name];
            }
        };
    });
}

}  // namespace

Reading::Reading(const tools::Context& tool, const std::string& path) : context{tool.catalog} {
    context.reading = tool.reading;
    context.rules_text = tool.rules_text;
    context.index_folder = tool.index_folder;
    context.open_indexes = tool.open_indexes;
    context.settings.paths = {path};
    context.settings.encoding = tool.settings.encoding;
    context.settings.threads = tool.settings.threads;
    context.quiet = true;
    context.on_message = [this](std::string_view message) { messages.emplace_back(message); };
    context.reporting.on_failure = context.on_message;
}

Reading::Reading(const tools::Context& tool, const Snapshot& archive, std::stop_token stop)
    : Reading{tool, "/dev/null"} {
    // No path at all would mean standard input.
    if (archive.games > 0) context.settings.paths = archive.paths();
    context.settings.selection = tool.settings.selection;
    context.settings.stop = std::move(stop);
    context.reporting.on_failure = [&archive](const std::string& failure) {
        if (std::ranges::none_of(archive.sources, &Source::damaged)) throw io::Error{failure};
    };
}

pipeline::Tally Reading::run(const pipeline::Job& job) {
    io::Output unused{""};
    pipeline::Tally tally = context.run(job, unused);
    if (context.settings.stop.stop_requested()) throw Stopped{};
    return tally;
}

std::vector<std::string> Snapshot::paths() const {
    std::vector<std::string> all;
    for (const Source& source : sources) {
        if (std::ranges::any_of(source.documents, &Source::Document::games)) all.push_back(source.input.path);
    }
    return all;
}

Archive::Archive(tools::Context& tool) : tool_{tool} {
    if (tool.settings.paths.empty()) throw tools::UsageError{"name the files or folders to show"};
    const std::vector<io::Input> inputs = list();
    for (const io::Input& input : inputs) {
        if (input.from_folder || (input.size && input.error.empty())) continue;
        const std::string why = input.error.empty() ? "a pipe cannot be read twice; save it to a file" : input.error;
        throw tools::UsageError{text::printable(fmt::format("{}: {}", input.name(), why))};
    }
    tool.open_indexes = std::make_shared<tools::OpenIndexes>();
    const auto lacks_room = [&](const io::Input& input) {
        return ::access((io::folder_of(input.path) + ".").c_str(), W_OK) != 0 &&
               !tool.open_indexes->open(tool, input.path);
    };
    if (std::ranges::any_of(inputs, lacks_room)) tool.index_folder = cache_folder();
    if (!tool.index_folder.empty())
        tool.note("a folder cannot be written to, so the indexes lie in " + tool.index_folder);
}

std::vector<io::Input> Archive::list() const {
    std::vector<io::Input> inputs = io::list_inputs(tool_.settings.paths, formats::recogniser).inputs;
    std::set<io::Identity> seen;
    std::erase_if(inputs,
                  [&](const io::Input& input) { return input.state && !seen.insert(input.state->identity).second; });
    return inputs;
}

Archive::Pending Archive::latest() {
    std::vector<io::Input> inputs = list();
    const std::scoped_lock lock{mutex_};
    auto before = std::make_shared<const Snapshot>();
    if (pending_.valid()) {
        if (!is_ready(pending_)) return pending_;
        before = pending_.get();
        if (std::ranges::equal(inputs, before->sources, is_same, {}, &Source::input)) return pending_;
    }
    pending_ = std::async(std::launch::async, &Archive::take_snapshot, this, std::move(inputs), *before);
    return pending_;
}

std::shared_ptr<const Snapshot> Archive::now() {
    // Long enough for a small change, so that the page does not flicker.
    constexpr int patience = 200;
    const Pending pending = latest();
    return is_ready(pending, patience) ? pending.get() : nullptr;
}

std::shared_ptr<const Snapshot> Archive::wait(const std::stop_token& stop) {
    const Pending pending = latest();
    while (!is_ready(pending, 50)) {
        if (stop.stop_requested()) throw Stopped{};
    }
    return pending.get();
}

Archive::Progress Archive::progress() const {
    const std::scoped_lock lock{mutex_};
    return progress_;
}

std::shared_ptr<const Snapshot> Archive::take_snapshot(const std::vector<io::Input>& inputs, const Snapshot& before) {
    std::map<std::string_view, const Source*> known;
    for (const Source& source : before.sources) known[source.input.path] = &source;
    Snapshot snapshot{.version = before.version + 1};
    for (const io::Input& input : inputs) {
        const Source* old = known[input.path];
        Source& source = snapshot.sources.emplace_back(old && is_same(old->input, input) ? *old : examine(input));
        for (Source::Document& document : source.documents)
            document.games_before = std::exchange(snapshot.games, snapshot.games + document.games);
        for (const auto& [name, games] : source.variants) snapshot.variants[name] += games;
    }
    tool_.note(fmt::format("{} in {}", text::counted(snapshot.games, "game"), text::counted(inputs.size(), "file")));
    return std::make_shared<const Snapshot>(std::move(snapshot));
}

void Archive::show_progress(tools::Context& context, const io::Input& input) {
    context.settings.progress = tool_.settings.progress;
    context.reporting.on_progress = [this, &input](std::uint64_t bytes) {
        const std::scoped_lock lock{mutex_};
        progress_ = {input.path, static_cast<double>(bytes) / static_cast<double>(input.size.value_or(0) + 1)};
    };
}

Source Archive::examine(const io::Input& input) {
    Source source{input};
    try {
        if (!input.size) throw std::runtime_error{input.error.empty() ? "it is no regular file" : input.error};
        Reading indexing{tool_, input.path};
        show_progress(indexing.context, input);
        indexing.context.reporting.on_failure = [](const std::string& /*told when the games are counted*/) {};
        tools::make_indexes(indexing.context, {});

        Reading counting{tool_, input.path};
        show_progress(counting.context, input);
        count_games(counting, source);
        source.troubles = counting.messages;
        source.damaged = !counting.messages.empty();
        if (const auto index = tool_.open_indexes->open(tool_, input.path))
            source.lines = LineSeeker::of(input, **index, !tool_.settings.encoding.empty());
        else if (!indexing.messages.empty())
            source.troubles.push_back(indexing.messages.back() + "; each request reads the file itself");
    } catch (const std::exception& error) {
        source.troubles.push_back(fmt::format("{}: {}", input.path, error.what()));
    }
    for (const std::string& trouble : source.troubles) tool_.say(trouble);
    return source;
}

}  // namespace movetext::serve

#include "tools/context.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "query/search/search.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/index/use.hpp"

namespace movetext::tools {

bool Context::colors(bool terminal) const {
    if (color != Color::automatic) return color == Color::always;
    const char* const refused = std::getenv("NO_COLOR");
    const char* const kind = std::getenv("TERM");
    return terminal && (refused == nullptr || *refused == '\0') &&
           (kind == nullptr || std::string_view{kind} != "dumb");
}

std::string Context::option(std::string name) const {
    if (option_prefix.empty()) std::ranges::replace(name, '-', '_');
    return option_prefix + name;
}

void Context::needs_all_games(std::string_view what) const {
    if (settings.shard.count == 1) return;
    throw UsageError{"{} needs all games in one run, so it cannot be used with --shard", what};
}

io::Output& Context::open_output(bool format_settled) {
    output_ = &outputs.open({output_path, format_settled});
    if (!summary_path.empty()) summary_ = &outputs.open({.path = summary_path, .is_summary = true});
    return *output_;
}

query::Search& Context::where_search() {
    if (!where_search_)
        where_search_ = std::make_shared<query::Search>(catalog, reading, query::SearchOptions{.where = where});
    return *where_search_;
}

pipeline::Tally Context::run(const pipeline::Job& job) {
    if (output_ == nullptr) throw std::logic_error{"a run needs an output"};
    return run(job, *output_);
}

pipeline::Tally Context::run(const pipeline::Job& job, io::Output& output) {
    if (quiet) reporting.target = pipeline::Reporting::Target::nowhere;
    if (where.empty()) return pipeline::run(outputs.inputs(), catalog, reading, settings, reporting, output, job);

    query::Search& search = where_search();
    reader::ReadOptions choosing = reading;
    choosing.nodes |= search.needs() != query::Needs::tags;
    choosing.wanted = [&](const record::Game& game) { return search.may_match(game); };
    const auto job_on_chosen = [&](pipeline::Batch& batch) {
        std::erase_if(batch.games, [&](const record::Game& game) {
            return (!game.replayed && !game.oversized) || !search.matches({game, batch.origin.name, &batch.walker});
        });
        return job ? job(batch) : nullptr;
    };
    pipeline::Tally tally =
        pipeline::run(outputs.inputs(), catalog, choosing, settings, reporting, output, job_on_chosen);
    if (&output != output_) return tally;
    for (const std::string& remark : search.review(settings.shard.count == 1)) say(remark);
    return tally;
}

int Context::finish(const pipeline::Tally& tally) {
    outputs.flush();  // the summary comes last where it shares a stream
    if (summary_ != nullptr) summary_->write(pipeline::summary_json(tally));
    const std::vector<std::string> objections = outputs.commit(tally);
    for (const std::string& objection : objections) say(objection);
    for (const io::Output* file : outputs.replaced()) {
        if (!objections.empty()) break;
        if (file->leaves_links()) say(file->name() + " has other hard links, which keep the old text");
        if (remove_index_of(file->name()))
            note("the index of " + file->name() + " is removed; pgn-index makes it again");
    }
    if (reporting.target != pipeline::Reporting::Target::nowhere)
        std::fputs(pipeline::summary_text(tally, settings.shard).c_str(), stderr);
    return objections.empty() ? tally.status(fail_on) : 2;
}

void Context::say(std::string_view message) const {
    if (on_message) return on_message(message);
    std::fputs(fmt::format("{}: {}\n", reporting.program, text::printable(message)).c_str(), stderr);
}

void Context::note(std::string_view message) const {
    if (!quiet) say(message);
}

record::Code known_code(std::string_view name) {
    if (const auto code = record::find_code(name)) return *code;
    throw UsageError{"no finding has the code \"{}\"; pgn-validate --explain all lists them", name};
}

void report_uncarried(const Context& context, const pipeline::Tally& tally) {
    if (tally.total.oversized == 0) return;
    context.say(fmt::format("{} past a limit could not be carried into the output",
                            text::counted(tally.total.oversized, "game")));
}

}  // namespace movetext::tools

#include "api/scan.hpp"

#include <fmt/format.h>

#include <utility>

#include "text/unicode.hpp"
#include "tools/indexes.hpp"

namespace movetext::api {
namespace {

constexpr std::size_t most_items_ahead = 4;
constexpr std::size_t most_remarks_ahead = 1000;
constexpr std::size_t most_notes = 10;

query::SearchOptions search_options(const Filter& filter) {
    if (filter.in_a_row < 1) throw Error{"in_a_row must be at least 1"};
    if (filter.pattern.empty() && (filter.either_colour || filter.in_a_row > 1))
        throw Error{"either_colour and in_a_row need a pattern"};
    query::SearchOptions options{.matching = {.either_colour = filter.either_colour, .in_a_row = filter.in_a_row},
                                 .dashes = ""};
    if (!filter.where.empty()) options.where = {filter.where};
    if (!filter.pattern.empty()) options.patterns = {filter.pattern};
    return options;
}

}  // namespace

Scan::Scan(const std::vector<std::string>& paths, const ReadOptions& options, Reaper reap)
    : reading_{paths, options}, reap_{std::move(reap)} {
    pipeline::Settings& settings = reading_.context().settings;
    settings.threads = 1;
    settings.chunk_bytes = tools::small_chunk_bytes;
    listen();
    run_ = reading_.begin(job_);
}

Scan::Scan(const std::vector<std::string>& paths, const Filter& filter, bool wants_places, const ReadOptions& options,
           Reaper reap)
    : reading_{paths, options}, reap_{std::move(reap)}, wants_places_{wants_places} {
    tools::Context& context = reading_.context();
    for (const io::Input& input : reading_.inputs().inputs) {
        if (!input.error.empty() && !input.from_folder) throw Error{text::printable(input.path) + ": " + input.error};
    }
    listen();
    guarded([&] {
        search_.emplace(context.catalog, context.reading, search_options(filter));
        // An index holds no findings on style.
        if (!options.strict && !paths.empty()) demand_ = tools::demand_of(*search_, true);
        if (demand_) tools::use_indexes(context, *demand_);
    });
    if (!filter.where.empty() || !filter.pattern.empty())
        context.reading.wanted = [this](const record::Game& game) { return search_->may_match(game); };
    run_ = reading_.begin(job_);
}

Scan::~Scan() {
    if (!thread_.joinable()) return;
    reading_.stop();
    {
        const std::lock_guard lock{mutex_};
        abandoned_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Scan::listen() {
    tools::Context& context = reading_.context();
    context.on_message = [this](std::string_view message) { summary_.notes.push_back(without_dashes(message)); };
    context.reporting.on_failure = [this](const std::string& message) {
        summary_.failures.push_back(message);
        hand_over(std::make_exception_ptr(Error{message}));
    };
    context.reporting.on_finding = [this](const record::Finding& finding, const render::FindingSource& source) {
        if (source.game != nullptr) return;
        if (summary_.notes.size() < most_notes)
            summary_.notes.push_back(
                text::printable(fmt::format("{}:{}: {}", source.file, finding.line, finding.message)));
        const std::lock_guard lock{mutex_};
        if (!reads_ahead() || remarks_.size() < most_remarks_ahead)
            remarks_.push_back(published(finding, source.file, 0));
    };
}

pipeline::Commit Scan::pick(const pipeline::Batch& batch) {
    std::vector<Match> matches;
    for (const record::Game& game : batch.games) {
        Match match{&game};
        const query::Subject subject{game, batch.origin.name, &batch.walker};
        if (game.replayed && (!search_ || search_->matches(subject, wants_places_ ? &match.places : nullptr)))
            matches.push_back(std::move(match));
    }
    std::optional<Harvest> harvest = matches.empty() ? std::nullopt : reap_(batch, matches);
    if (!harvest) return nullptr;
    return [this, made = std::move(*harvest)]() mutable { hand_over(std::move(made)); };
}

void Scan::hand_over(Item item) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return !reads_ahead() || abandoned_ || items_.size() < most_items_ahead; });
    if (!abandoned_) items_.push_back(std::move(item));
    changed_.notify_all();
}

void Scan::advance(const std::function<std::optional<pipeline::Tally>()>& work) {
    try {
        const auto tally = guarded(work);
        if (!tally) return;
        reading_.sum_up(*tally, summary_);
        if (search_) guarded([&] { tools::review(reading_.context(), *search_); });
    } catch (...) {
        hand_over(std::current_exception());
    }
    const std::lock_guard lock{mutex_};
    ended_ = true;
    changed_.notify_all();
}

void Scan::start() {
    if (thread_.joinable()) return;
    thread_ = std::thread{[this] { advance([this] { return run_->finish(); }); }};
}

bool Scan::wait(std::chrono::milliseconds patience) {
    if (!reads_ahead()) return true;
    start();
    std::unique_lock lock{mutex_};
    const auto is_ready = [&] { return ended_ || !items_.empty(); };
    return is_ready() || (patience.count() > 0 && changed_.wait_for(lock, patience, is_ready));
}

std::optional<Scan::Harvest> Scan::next() {
    if (reads_ahead()) start();
    while (!reads_ahead() && !ended_ && items_.empty())
        advance([this] { return run_->step() ? std::nullopt : std::optional{run_->finish()}; });
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return ended_ || !items_.empty(); });
    if (items_.empty()) return std::nullopt;
    Item item = std::move(items_.front());
    items_.pop_front();
    changed_.notify_all();
    if (const auto* failure = std::get_if<std::exception_ptr>(&item)) std::rethrow_exception(*failure);
    return std::get<Harvest>(std::move(item));
}

std::vector<Finding> Scan::take_remarks() {
    const std::lock_guard lock{mutex_};
    return std::exchange(remarks_, {});
}

Summary Scan::summary() const {
    const std::lock_guard lock{mutex_};
    return ended_ && items_.empty() ? summary_ : Summary{};
}

}  // namespace movetext::api

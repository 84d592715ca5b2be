#include "api/scan.hpp"

#include <fmt/format.h>

#include <utility>

#include "text/unicode.hpp"
#include "tools/index/use.hpp"

namespace movetext::api {
namespace {

constexpr std::size_t most_batches_ahead = 4;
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

Scan::Scan(const std::vector<std::string>& paths, const Filter& filter, bool wants_places, const ReadOptions& options,
           Copier copy)
    : reading_{paths, options},
      copy_{std::move(copy)},
      search_{reading_.context().catalog, reading_.context().reading, search_options(filter)},
      wants_places_{wants_places} {
    tools::Context& context = reading_.context();
    listen();
    // An index holds no findings on style.
    if (!options.strict && !paths.empty()) demand_ = tools::demand_of(search_, true);
    if (demand_) tools::use_indexes(context, *demand_);
    if (!filter.where.empty() || !filter.pattern.empty())
        context.reading.wanted = [this](const record::Game& game) { return search_.may_match(game); };
    reading_.inputs();
}

void Scan::require_inputs() {
    for (const io::Input& input : reading_.inputs().inputs) {
        if (!input.error.empty() && !input.from_folder) throw Error{text::printable(input.name()) + ": " + input.error};
    }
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
    context.on_message = [this](std::string_view message) { summary_.notes.emplace_back(message); };
    context.reporting.on_failure = [this](const std::string& message) {
        summary_.failures.push_back(message);
        queue([message] { throw Error{message}; });
    };
    context.reporting.on_finding = [this](const record::Finding& finding, const render::FindingSource& source) {
        if (source.game != nullptr) return;
        if (summary_.notes.size() < most_notes)
            summary_.notes.push_back(
                text::printable(fmt::format("{}:{}: {}", source.file, finding.line, finding.message)));
        const std::lock_guard lock{mutex_};
        if (remarks_.size() < most_remarks_ahead) remarks_.push_back(published(finding, source.file, 0));
    };
}

pipeline::Commit Scan::pick(const pipeline::Batch& batch) {
    std::vector<Match> matches;
    for (const record::Game& game : batch.games) {
        Match match{&game};
        const query::Subject subject{game, batch.origin.name, &batch.walker};
        if (game.replayed && search_.matches(subject, wants_places_ ? &match.places : nullptr))
            matches.push_back(std::move(match));
    }
    Handover handover = matches.empty() ? nullptr : copy_(batch, matches);
    if (!handover) return nullptr;
    return [this, handover = std::move(handover)]() mutable { queue(std::move(handover)); };
}

void Scan::queue(Handover handover) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return abandoned_ || handovers_.size() < most_batches_ahead; });
    if (!abandoned_) handovers_.push_back(std::move(handover));
    changed_.notify_all();
}

void Scan::start() {
    if (thread_.joinable()) return;
    thread_ = std::thread{[this] {
        try {
            guarded([&] {
                reading_.sum_up(
                    reading_.run([this](const pipeline::Batch& batch) { return pick(batch); }, std::move(given_)),
                    summary_);
                tools::review(reading_.context(), search_);
            });
        } catch (...) {
            queue([failure = std::current_exception()] { std::rethrow_exception(failure); });
        }
        const std::lock_guard lock{mutex_};
        ended_ = true;
        changed_.notify_all();
    }};
}

bool Scan::wait(std::chrono::milliseconds patience) {
    start();
    std::unique_lock lock{mutex_};
    const auto is_ready = [&] { return ended_ || !handovers_.empty(); };
    return is_ready() || (patience.count() > 0 && changed_.wait_for(lock, patience, is_ready));
}

bool Scan::next() {
    start();
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return ended_ || !handovers_.empty(); });
    if (handovers_.empty()) return false;
    const Handover handover = std::move(handovers_.front());
    handovers_.pop_front();
    changed_.notify_all();
    lock.unlock();
    handover();
    return true;
}

std::vector<Finding> Scan::take_remarks() {
    const std::lock_guard lock{mutex_};
    return std::exchange(remarks_, {});
}

Summary Scan::summary() const {
    const std::lock_guard lock{mutex_};
    return ended_ && handovers_.empty() ? summary_ : Summary{};
}

}  // namespace movetext::api

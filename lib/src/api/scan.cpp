#include "api/scan.hpp"

#include <fmt/format.h>

#include <utility>

#include "io/scratch/packing.hpp"
#include "text/unicode.hpp"

namespace movetext::api {
namespace {

constexpr std::size_t most_remarks_ahead = 1000;
constexpr std::size_t most_bytes_in_batch = 1 << 20;
constexpr std::size_t most_notes = 10;

std::optional<std::uint64_t> at_least(std::int64_t least, std::optional<std::int64_t> number, std::string_view name) {
    if (!number) return std::nullopt;
    if (*number < least) throw Error{fmt::format("{} must be at least {}", name, least)};
    return static_cast<std::uint64_t>(*number);
}

query::SearchOptions search_options(const Filter& filter) {
    at_least(1, filter.in_a_row, "in_a_row");
    if (filter.pattern.empty() && (filter.either_colour || filter.in_a_row > 1))
        throw Error{"either_colour and in_a_row need a pattern"};
    query::SearchOptions options{.positions = filter.positions,
                                 .materials = filter.materials,
                                 .openings = filter.openings,
                                 .matching = {.either_colour = filter.either_colour, .in_a_row = filter.in_a_row},
                                 .invert = filter.invert,
                                 .dashes = ""};
    options.matching.variations = filter.variations;
    if (!filter.where.empty()) options.where = {filter.where};
    if (!filter.pattern.empty()) options.patterns = {filter.pattern};
    if (filter.variations && !options.has_places()) throw Error{"variations needs a pattern, a position or material"};
    return options;
}

tools::FilterOptions filter_options(const Filter& filter, std::optional<Rows> table) {
    return {.search = search_options(filter),
            .limit = at_least(1, filter.limit, "limit"),
            .sample = filter.sample.empty() ? std::nullopt : std::optional{filter.sample},
            .sample_rows = at_least(1, filter.sample_rows, "sample_rows"),
            .seed = at_least(0, filter.seed, "seed"),
            .unique_by = filter.unique_by,
            .unique = filter.unique,
            .writing = {.rows = table == Rows::moves ? formats::Rows::moves : formats::Rows::games}};
}

std::size_t packed_text_size(std::string_view texts) {
    const std::size_t size = texts.size();
    io::unpack_text(texts);
    return size - texts.size();
}

}  // namespace

Scan::Scan(const std::vector<std::string>& paths, const Filter& filter, std::optional<Rows> table,
           const ReadOptions& options, Consumer& consumer)
    : reading_{paths, options}, consumer_{consumer}, options_{filter_options(filter, table)} {
    listen();
    options_.no_index = options.strict || paths.empty();  // an index holds no findings on style
    picker_.emplace(reading_.context(), options_,
                    tools::Picker::Receiver{.take = [this](const tools::Pick& pick) { collect(pick); },
                                            .row_size = packed_text_size,
                                            .wants_places = options_.has_rows_at_places(),
                                            .wants_oversized = true,
                                            .wants_objects = !table});
    reading_.inputs();
}

void Scan::require_inputs() {
    for (const io::Input& input : reading_.inputs().inputs) {
        if (!input.error.empty() && !input.from_folder) throw Error{text::printable(input.name()) + ": " + input.error};
    }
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

pipeline::Commit Scan::pick(pipeline::Batch& batch) {
    std::vector<Match> matches = picker_->matches(batch);
    if (matches.empty()) return nullptr;
    if (picker_->keeps_every_match())
        return [this, handover = consumer_.copy(batch, matches)]() mutable { queue(std::move(handover)); };
    consumer_.pack(batch, matches);
    return [this, &batch, matches = std::move(matches)]() mutable {
        picker_->hand_on(matches, batch);
        queue_collected();
    };
}

void Scan::collect(const tools::Pick& pick) {
    consumer_.collect(pick);
    collected_ += pick.written.size();
    if (collected_ >= most_bytes_in_batch) queue_collected();
}

void Scan::queue_collected() {
    collected_ = 0;
    queue(consumer_.take_collected());
}

void Scan::queue(Handover handover) {
    if (handover) handovers_.put(std::move(handover));
}

void Scan::start() {
    handovers_.start([this] {
        const pipeline::Tally tally =
            reading_.run([this](pipeline::Batch& batch) { return pick(batch); }, std::move(given_));
        picker_->finish();
        queue_collected();
        reading_.sum_up(tally, summary_);
    });
}

bool Scan::wait(std::chrono::milliseconds patience) {
    start();
    return handovers_.wait(patience);
}

bool Scan::next() {
    start();
    const std::optional<Handover> handover = guarded([&] { return handovers_.take(); });
    if (handover) (*handover)();
    return handover.has_value();
}

std::vector<Finding> Scan::take_remarks() {
    const std::lock_guard lock{mutex_};
    return std::exchange(remarks_, {});
}

Summary Scan::summary() const {
    return handovers_.is_used_up() ? summary_ : Summary{};
}

}  // namespace movetext::api

#include "tools/serve/finder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iomanip>
#include <set>
#include <sstream>
#include <utility>

#include "formats/pgn/writer.hpp"
#include "text/strings.hpp"
#include "tools/filter/picking/picker.hpp"
#include "tools/index/use.hpp"
#include "tools/stats/player_choice.hpp"
#include "tools/variants.hpp"

namespace movetext::serve {
namespace {

using pipeline::index::GameSet;

constexpr std::size_t searches_kept = 16;

/// A condition for each word. Signs only part words, so that none of them has a meaning in the expression.
void add_words(std::string_view field, std::string typed, std::vector<std::string>& where) {
    if (typed.empty()) return;
    std::ranges::replace_if(
        typed, [](char c) { return (c & 0x80) == 0 && !text::is_letter(c) && !text::is_digit(c); }, ' ');
    const std::vector<std::string_view> words = text::words(typed);
    if (words.empty()) throw tools::UsageError{text::lower_case(field) + ": type a letter or a digit"};
    for (const std::string_view word : words) where.push_back(fmt::format("{} ~ \"{}\"", field, word));
}

/// "2020", "2015-2020", "2015-" or "-2020".
void add_years(std::string typed, std::vector<std::string>& where) {
    constexpr std::string_view long_dash = "–";
    if (const std::size_t at = typed.find(long_dash); at != std::string::npos) typed.replace(at, long_dash.size(), "-");
    const std::vector<std::string_view> ends = text::split(typed, '-');
    for (const auto& [end, sign] : {std::pair{ends.front(), ">="}, {ends.back(), "<="}}) {
        const std::string_view year = text::trim(end);
        if (year.empty()) continue;
        if (ends.size() > 2 || !text::parse_count(year))
            throw tools::UsageError{"year: type a year such as 2020, or years such as 2015-2020"};
        where.push_back(fmt::format("year {} {}", sign, year));
    }
}

/// Such as `Red = "Hu"`: the tag that names the player of that side.
std::string naming_condition(const record::Game& game, games::Side side) {
    const bool white = side == games::Side::white;
    for (const std::string_view tag : {white ? "White" : "Black", white ? "Red" : "", "P1", "P2"}) {
        const auto name = game.tag(tag);
        if (!name || text::trim(*name) != game.side_tag(side)) continue;
        std::ostringstream condition;
        condition << tag << " = " << std::quoted(*name);
        return condition.str();
    }
    return "";
}

/// Follows a run through the documents of an archive. It must see every batch, in order.
class DocumentTracker {
public:
    explicit DocumentTracker(const Snapshot& archive) : source_{archive.sources.begin()}, end_{archive.sources.end()} {}

    /// Null if the file has changed since the snapshot, and has more documents now.
    const Source::Document* of(const pipeline::Batch& batch) {
        for (; source_ != end_ && source_->input.path != batch.origin.path; ++source_) next_ = 0;
        const std::size_t at = std::exchange(next_, next_ + (batch.last ? 1 : 0));
        return source_ != end_ && at < source_->documents.size() ? &source_->documents[at] : nullptr;
    }

private:
    std::vector<Source>::const_iterator source_;
    std::vector<Source>::const_iterator end_;
    std::size_t next_ = 0;
};

/// Enough of what an index holds to tell a game from its neighbours.
std::string summary_of(const record::Game& game) {
    std::vector<std::string> tags;
    tags.reserve(game.tags.size());
    for (const record::Tag& tag : game.tags) tags.push_back(fmt::format("{} {}", tag.name, tag.value));
    std::ranges::sort(tags);
    return fmt::format("{} {} {} {}", game.line, game.plies, game.result, tags);
}

}  // namespace

std::vector<std::uint64_t> Found::page(std::uint64_t skipped, std::uint64_t most) const {
    constexpr std::size_t stride = 4096;
    std::vector<std::uint64_t> numbers;
    most = std::min(most, count - std::min(skipped, count));
    for (std::size_t begin = 0; numbers.size() < most; begin += stride) {
        if (const std::size_t here = games.count(begin, begin + stride); here <= skipped) {
            skipped -= here;
            continue;
        }
        const auto take = [&](std::size_t game) {
            if (skipped > 0) {
                --skipped;
            } else if (numbers.size() < most) {
                numbers.push_back(game + 1);
            }
        };
        games.for_each(take, begin, begin + stride);
    }
    return numbers;
}

query::SearchOptions Finder::search_in(const Request& request) const {
    query::SearchOptions search{.where = tool_.where, .dashes = ""};
    add_words("player", request.text("player"), search.where);
    add_words("Event", request.text("event"), search.where);
    add_years(request.text("year"), search.where);
    if (const std::string name = request.text("variant"); !name.empty())
        search.where.push_back(fmt::format("variant = \"{}\"", tools::usable_variant(tool_.catalog, name).name));
    for (const auto& [name, list] :
         {std::pair{"where", &search.where}, {"pattern", &search.patterns}, {"position", &search.positions}}) {
        if (std::string value = request.text(name); !value.empty()) list->push_back(std::move(value));
    }
    return search;
}

std::string Finder::condition_for(const Snapshot& archive, const std::string& player, std::optional<games::Side> side,
                                  const std::stop_token& stop) {
    const std::string key = fmt::format("{} {} {}", archive.version, side ? games::index(*side) : 2, player);
    {
        const std::scoped_lock lock{mutex_};
        if (const auto known = conditions_.find(key); known != conditions_.end()) return known->second;
    }
    std::string condition = condition_anew(archive, player, side, stop);
    const std::scoped_lock lock{mutex_};
    if (conditions_.size() == searches_kept) conditions_.clear();
    return conditions_[key] = std::move(condition);
}

std::string Finder::condition_anew(const Snapshot& archive, const std::string& player, std::optional<games::Side> side,
                                   const std::stop_token& stop) const {
    stats::PlayerChoice choice{player, side};
    Reading reading{tool_, archive, stop};
    reading.context.where = tool_.where;
    reading.context.where.push_back(choice.condition());
    tools::use_indexes(reading.context, {.detail = pipeline::index::Detail::tags});
    std::set<std::string> fitting;
    std::set<std::string> exact;
    reading.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        return [&, seats = choice.keep_own(batch.games)] {
            for (auto game = batch.games.begin(); const stats::PlayerChoice::Seat seat : seats) {
                const std::string& condition = *fitting.insert(naming_condition(*game++, seat.side)).first;
                if (seat.exact) exact.insert(condition);
            }
        };
    });
    const std::set<std::string>& chosen = choice.settle(reading.context) ? exact : fitting;
    return fmt::format("{}", fmt::join(chosen, " or "));
}

std::shared_ptr<const Found> Finder::find(const Snapshot& archive, const query::SearchOptions& search,
                                          const std::stop_token& stop) {
    // A range is formatted with its texts in quotes and escaped.
    const std::string key =
        fmt::format("{} {} {} {}", archive.version, search.where, search.patterns, search.positions);
    {
        const std::scoped_lock lock{mutex_};
        const auto known = std::ranges::find(recent_, key, [](const auto& entry) { return entry.first; });
        if (known != recent_.end()) {
            recent_.splice(recent_.begin(), recent_, known);
            return known->second;
        }
    }
    auto found = std::make_shared<const Found>(search_anew(archive, search, stop));
    const std::scoped_lock lock{mutex_};
    recent_.emplace_front(key, found);
    if (recent_.size() > searches_kept) recent_.pop_back();
    return found;
}

Found Finder::search_anew(const Snapshot& archive, const query::SearchOptions& search,
                          const std::stop_token& stop) const {
    if (search.where.empty() && !search.has_places() && tool_.settings.selection.everything())
        return {GameSet::all(archive.games), archive.games};
    Reading reading{tool_, archive, stop};
    reading.context.reading.suggest = false;
    const tools::FilterOptions options{.search = search, .count = true};
    tools::Picker picker{reading.context, options, {.wants_oversized = true}};
    GameSet games{archive.games};
    DocumentTracker documents{archive};
    reading.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        return [&, matches = picker.matches(batch)] {
            const Source::Document* document = documents.of(batch);
            const auto add = [&](std::uint64_t number) {
                if (document != nullptr && number <= document->games) games.add(document->games_before + number - 1);
            };
            for (const tools::Picker::Match& match : matches) add(match.game->number);
            batch.contents->unseen_matches.for_each(add);
        };
    });
    picker.finish();
    const std::uint64_t count = games.count();
    return {std::move(games), count, std::move(reading.messages)};
}

void Finder::download(const Snapshot& archive, const query::SearchOptions& search, const Sink& sink,
                      const std::stop_token& stop) const {
    Reading reading{tool_, archive, stop};
    const tools::FilterOptions options{.search = search};
    tools::Picker picker{reading.context, options, {}};
    const pipeline::Tally tally = reading.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        for (const tools::Picker::Match& match : picker.matches(batch))
            formats::write_source(*match.game, batch.walker, batch.written);
        return [&] {
            if (!batch.written.empty() && !sink(batch.written)) throw Stopped{};
        };
    });
    tools::report_uncarried(tool_, tally);
}

void Finder::fetch(const Snapshot& archive, const std::vector<std::uint64_t>& numbers, pipeline::index::Detail detail,
                   const std::stop_token& stop, const Visit& visit) const {
    record::Walker walker;
    auto next = numbers.begin();
    for (const Source& source : archive.sources) {
        // A selection holds in every member of a zip or tar archive, so it is that of them all.
        std::vector<std::uint64_t> selected;
        for (const Source::Document& document : source.documents) {
            for (; next != numbers.end() && *next <= document.games_before + document.games; ++next)
                selected.push_back(*next - document.games_before);
        }
        if (selected.empty()) continue;
        Reading reading{tool_, archive, stop};
        pipeline::Settings& settings = reading.context.settings;
        settings.paths = {source.input.path};
        settings.selection = *pipeline::Selection::parse(fmt::format("{}", fmt::join(selected, ",")));
        tools::use_indexes(reading.context, {.detail = detail});
        if (!settings.indexes.empty()) settings.threads = 1;
        DocumentTracker documents{archive};
        reading.run([&](pipeline::Batch& batch) -> pipeline::Commit {
            return [&] {
                const Source::Document* document = documents.of(batch);
                for (const record::Game& game : batch.games) {
                    if (document == nullptr || game.number > document->games) break;
                    const std::uint64_t number = document->games_before + game.number;
                    if (std::ranges::binary_search(numbers, number)) visit(number, {game, batch.origin.name, &walker});
                    if (number == next[-1]) batch.final_game = &game;
                }
            };
        });
    }
}

void Finder::open(const Snapshot& archive, std::uint64_t number, const std::stop_token& stop,
                  const Visit& visit) const {
    using pipeline::index::Detail;
    const auto source = std::ranges::find_if(archive.sources, [&](const Source& one) {
        return !one.documents.empty() && number <= one.documents.back().games_before + one.documents.back().games;
    });
    bool found = false;
    // The game that begins in the indexed line is another if games share that line, or the file is not PGN.
    const auto read_at_its_line = [&](std::uint64_t, const query::Subject& indexed) {
        const record::Game& wanted = indexed.game;
        const auto job = [&](pipeline::Batch& batch) -> pipeline::Commit {
            if (batch.games.empty() || summary_of(batch.games.front()) != summary_of(wanted)) return nullptr;
            found = true;
            visit(number, {batch.games.front(), indexed.file, &batch.walker});
            return nullptr;
        };
        const pipeline::Settings settings{.selection = *pipeline::Selection::parse(std::to_string(wanted.number)),
                                          .threads = 1,
                                          .start = {{.line = wanted.line}, wanted.number - 1}};
        io::Output unused{""};
        pipeline::run({}, tool_.catalog, tool_.reading, settings, {.target = pipeline::Reporting::Target::nowhere},
                      unused, job, source->lines->open_at(wanted.line));
    };
    if (source != archive.sources.end() && source->lines)
        fetch(archive, {number}, Detail::tags, stop, read_at_its_line);
    if (!found) fetch(archive, {number}, Detail::whole, stop, visit);
}

}  // namespace movetext::serve

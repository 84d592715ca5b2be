#include "tools/filter/repeats/held_games.hpp"

#include <algorithm>
#include <map>

#include "io/scratch/packing.hpp"
#include "query/repeats/seen_games.hpp"
#include "tools/index/use.hpp"
#include "tools/side_reading.hpp"

namespace movetext::tools {

void HeldGames::Place::pack(std::string& out) const {
    for (const std::uint64_t value : {order, label, offset, size}) io::pack(value, out);
    io::pack(static_cast<std::uint8_t>(in_base), out);
}

HeldGames::Place HeldGames::Place::unpack(std::string_view& bytes) {
    Place place;
    for (std::uint64_t* value : {&place.order, &place.label, &place.offset, &place.size})
        *value = io::unpack<std::uint64_t>(bytes);
    place.in_base = io::unpack<std::uint8_t>(bytes) != 0;
    return place;
}

void HeldGames::read_base(Context& context) {
    if (options_.against.empty()) return;
    SideReading base{context, "--against", options_.against};
    Context& side = base.context();
    side.reading.wanted = nullptr;
    const auto job = [this](pipeline::Batch& batch) -> pipeline::Commit {
        std::vector<Ticket> tickets;
        for (const record::Game& game : batch.games) tickets.push_back(ticket_of(game, batch.walker));
        return [this, &batch, tickets = std::move(tickets)] {
            for (std::size_t i = 0; i < tickets.size(); ++i)
                hold(tickets[i], log_.label(batch.origin, batch.games[i].number), {}, batch.origin);
        };
    };
    io::Listing listing = side.outputs.inputs();
    // A new archive may well be an empty folder.
    std::erase_if(listing.inputs, [&](const io::Input& file) {
        return file.error == io::no_games_in_folder && listing.passed_over == 0;
    });
    // A file is no repeat of itself, so one that is an input too is read only as that.
    std::multimap<io::Identity, std::string> inputs;
    for (const io::Input& input : context.outputs.inputs().inputs) {
        if (input.state) inputs.emplace(input.state->identity, input.path);
    }
    std::erase_if(listing.inputs, [&](const io::Input& file) {
        if (!file.state) return false;
        const auto [first, last] = inputs.equal_range(file.state->identity);
        for (auto input = first; input != last; ++input) inputs_in_base_.insert(input->second);
        return first != last;
    });
    if (!options_.no_index) use_indexes(side, {.needs_text = query::PackedCopy::needs_text});
    const pipeline::Tally tally =
        pipeline::run(listing, side.catalog, side.reading, side.settings, side.reporting, context.output(), job);
    if (tally.failed_files > 0) throw UsageError{"--against: the games could not all be read"};
    base_games_ = games_;
}

HeldGames::Ticket HeldGames::ticket_of(const record::Game& game, record::Walker& walker) const {
    if (game.oversized) return {};
    return {query::PackedCopy::of(game, walker, {options_.loose, true}), merit_of(game)};
}

void HeldGames::hold(const Ticket& ticket, std::uint64_t label, const Pick& pick, const pipeline::Origin& origin) {
    record_.clear();
    io::pack_text(ticket.source, record_);
    pick.pack(record_);
    const Place place{games_++, label, texts_.size(), record_.size(),
                      pick.extension.empty() || inputs_in_base_.contains(origin.path)};
    texts_.append(record_);

    record_.clear();
    place.pack(record_);
    for (const std::uint32_t number : ticket.merit) io::pack(number, record_);
    if (!ticket.copy.key.empty()) return copies_.add(ticket.copy.key, record_ += ticket.copy.facts);
    if (!pick.extension.empty()) decide({.place = place}, place.order);  // it is past a limit, and only counted
}

void HeldGames::judge(std::vector<Entry>& related) {
    if (related.size() == 1) {
        if (is_input(related[0])) decide(related[0], related[0].place.order);
        return related.clear();
    }
    // The longest come first, so that a short copy cannot join two games that part later.
    std::ranges::stable_sort(related, std::greater{}, [](const Entry& entry) { return entry.copy.key.size(); });
    query::SeenGames seen{options_.loose};
    std::vector<std::vector<const Entry*>> games;
    for (const Entry& entry : related) {
        std::string_view facts = entry.copy.facts;
        const auto game = seen.add(query::Copy::unpack(entry.copy.key, facts), games.size());
        (game ? games[game->label] : games.emplace_back()).push_back(&entry);
    }
    for (std::vector<const Entry*>& copies : games) choose(std::move(copies));
    related.clear();
}

/// Leaves the games of the inputs that the base lacks, or has less of.
void HeldGames::drop_those_in_base(std::vector<const Entry*>& copies) {
    const auto extent = [](const Entry* entry) { return extent_of(entry->merit); };
    const auto fullest = [&](bool inputs_too) {
        const Entry* found = nullptr;
        for (const Entry* entry : copies) {
            if (entry->place.in_base && (inputs_too || !is_input(*entry)) &&
                (found == nullptr || extent(entry) > extent(found)))
                found = entry;
        }
        return found;
    };
    // Two files that are both inputs and in the base must not lose a game to each other.
    const std::array<const Entry*, 2> bases{fullest(true), fullest(false)};
    std::erase_if(copies, [&](const Entry* entry) {
        if (!is_input(*entry)) return true;
        const Entry* base = bases[entry->place.in_base ? 1 : 0];
        const bool adds_nothing = base != nullptr && extent(entry) <= extent(base);
        if (adds_nothing) decide(*entry, entry->place.order, base, "is in the base");
        return adds_nothing;
    });
}

void HeldGames::choose(std::vector<const Entry*> copies) {
    drop_those_in_base(copies);
    if (copies.size() <= 1 || !options_.drops_own_repeats()) {
        for (const Entry* entry : copies) decide(*entry, entry->place.order);
        return;
    }
    std::ranges::sort(copies, {}, [](const Entry* entry) { return entry->place.order; });
    const auto merit = [&](const Entry* entry) {
        if (options_.keep == Keep::best) return entry->merit;
        return options_.keep == Keep::first ? Merit{} : extent_of(entry->merit);
    };
    const auto rank = [&](const Entry* entry) {
        return std::pair{merit(entry), options_.keep != Keep::first && entry->merit[0] != 0};
    };
    const Entry* kept = *std::ranges::max_element(copies, {}, rank);
    decide(*kept, copies.front()->place.order);
    for (const Entry* entry : copies) {
        if (entry == kept) continue;
        const bool level = merit(entry) == merit(kept);
        decide(*entry, entry->place.order, kept,
               rank(entry) == rank(kept) ? "came first"
               : level                   ? "is valid"
                                         : advantage(merit(kept), merit(entry)));
    }
}

void HeldGames::decide(const Entry& entry, std::uint64_t order, const Entry* kept, std::string_view why) {
    std::string key;
    io::pack(order, key);
    record_.clear();
    entry.place.pack(record_);
    if (kept != nullptr) io::pack(kept->place.label, record_);
    verdicts_.add(key, record_ += why);
}

void HeldGames::release(const std::function<bool(Pick)>& write) {
    std::vector<Entry> related;
    while (auto record = copies_.next()) {
        if (!related.empty() && !query::may_be_copies(related.front().copy.key, record->key)) judge(related);
        Entry& entry = related.emplace_back(Entry{Place::unpack(record->value)});
        for (std::uint32_t& number : entry.merit) number = io::unpack<std::uint32_t>(record->value);
        entry.copy = {std::string{record->key}, std::string{record->value}};
    }
    if (!related.empty()) judge(related);

    while (auto verdict = verdicts_.next()) {
        const Place place = Place::unpack(verdict->value);
        record_.clear();
        texts_.read(place.offset, place.size, record_);
        std::string_view rest = record_;
        const std::string_view source = io::unpack_text(rest);
        if (!verdict->value.empty()) {
            const auto kept = io::unpack<std::uint64_t>(verdict->value);
            log_.add(place.label, kept, verdict->value, source);
            continue;
        }
        if (!write(Pick::unpack(rest))) return;
    }
}

}  // namespace movetext::tools

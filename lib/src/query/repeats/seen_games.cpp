#include "query/repeats/seen_games.hpp"

#include <algorithm>
#include <utility>

#include "games/board/key.hpp"

namespace movetext::query {

SeenGames::SeenGames(bool keeps_labels) {
    // Unequal sizes keep the tables from all being at their emptiest together.
    for (std::size_t i = 0; i < tables_.size(); ++i) {
        tables_[i].slots.resize(64 + i % 8);
        if (keeps_labels) tables_[i].labels.resize(tables_[i].slots.size());
    }
}

template <class Test>
std::size_t SeenGames::Table::probe(const Entry& entry, Test stops) const {
    std::size_t at = ((entry.hash >> 32) * slots.size()) >> 32;
    while (slots[at].hash != 0 && !stops(slots[at])) at = at + 1 == slots.size() ? 0 : at + 1;
    return at;
}

void SeenGames::Table::grow() {
    Table larger{std::vector<Entry>(slots.size() * 9 / 8), std::vector<std::uint32_t>(labels.size() * 9 / 8), used};
    for (std::size_t from = 0; from < slots.size(); ++from) {
        if (slots[from].hash == 0) continue;
        const std::size_t to = larger.probe(slots[from], [](const Entry& /*other*/) { return false; });
        larger.slots[to] = slots[from];
        if (!labels.empty()) larger.labels[to] = labels[from];
    }
    *this = std::move(larger);
}

SeenGames::Entry SeenGames::entry_of(const Fingerprint& print) {
    Entry entry{print.hash[0]};
    // Once the numbers run out, a new word goes into the hash, and so has to be spelt the same in a repeat.
    const auto number_of = [&](const std::string& word, Numbers& numbers, unsigned bits) -> std::uint32_t {
        if (word.empty()) return 0;
        if (const auto known = numbers.find(word); known != numbers.end()) return known->second;
        if (numbers.size() + 1 < (std::size_t{1} << bits))
            return numbers.emplace(word, numbers.size() + 1).first->second;
        entry.hash = games::fold_key(entry.hash, std::hash<std::string>{}(word));
        return 0;
    };
    constexpr int earliest_year = 1200;
    const std::array<int, 2> times{print.year == 0 ? 0 : std::clamp(print.year - earliest_year, 1, 1023), print.day};
    for (std::size_t side = 0; side < 2; ++side) {
        const LooseName& name = print.names[side];
        entry.sides[side] = {number_of(name.one, words_, 22), number_of(name.other, words_, 22),
                             number_of(name.middle, middles_, 10), static_cast<std::uint64_t>(times[side])};
    }
    entry.hash |= 1;
    return entry;
}

bool SeenGames::agree(Side a, Side b) {
    const auto fits = [](std::uint64_t x, std::uint64_t y) { return x == y || x == 0 || y == 0; };
    const auto paired_with = [&](std::uint64_t x, std::uint64_t y) {
        return fits(a.one, x) && fits(a.other, y) && ((a.one == x && x != 0) || (a.other == y && y != 0));
    };
    const bool same_words = a.one == b.one && a.other == b.other;
    return fits(a.time, b.time) && fits(a.middle, b.middle) &&
           (same_words || paired_with(b.one, b.other) || paired_with(b.other, b.one));
}

std::optional<std::uint32_t> SeenGames::add(const Fingerprint& print, std::uint32_t label) {
    Table& table = tables_[print.hash[1] % tables_.size()];
    const Entry entry = entry_of(print);
    const std::size_t at = table.probe(entry, [&](const Entry& other) {
        return other.hash == entry.hash && agree(other.sides[0], entry.sides[0]) &&
               agree(other.sides[1], entry.sides[1]);
    });
    if (Entry& kept = table.slots[at]; kept.hash != 0) {
        // What a repeat adds is kept, or "Polgar, S" would take both Susan's game and Sofia's for its own.
        for (std::size_t side = 0; side < 2; ++side) {
            Side& known = kept.sides[side];
            const Side told = entry.sides[side];
            if (known.time == 0) known.time = told.time;
            if (known.middle == 0) known.middle = told.middle;
            if (told.one != 0 && told.other != 0) known = {told.one, told.other, known.middle, known.time};
        }
        return table.labels.empty() ? 0 : table.labels[at];
    }
    table.slots[at] = entry;
    if (!table.labels.empty()) table.labels[at] = label;
    if (++table.used * 8 > table.slots.size() * 7) table.grow();
    return std::nullopt;
}

std::size_t SeenGames::bytes() const {
    std::size_t total = sizeof tables_;
    for (const Table& table : tables_)
        total += table.slots.capacity() * sizeof(Entry) + table.labels.capacity() * sizeof(std::uint32_t);
    return total;
}

}  // namespace movetext::query

#include "query/seen_games.hpp"

#include <utility>

#include "query/names.hpp"

namespace movetext::query {

SeenGames::SeenGames() {
    // Unequal sizes keep the tables from all being at their emptiest together.
    for (std::size_t i = 0; i < tables_.size(); ++i) tables_[i].slots.resize(64 + i % 8);
}

template <class Test>
SeenGames::Entry& SeenGames::Table::probe(const Entry& entry, Test stops) {
    std::size_t at = (std::uint64_t{entry.hash[0]} * slots.size()) >> 32;
    while (slots[at].label != 0 && !stops(slots[at])) at = at + 1 == slots.size() ? 0 : at + 1;
    return slots[at];
}

void SeenGames::Table::grow() {
    const std::vector<Entry> old = std::exchange(slots, std::vector<Entry>(slots.size() * 9 / 8));
    for (const Entry& entry : old) {
        if (entry.label != 0) probe(entry, [](const Entry&) { return false; }) = entry;
    }
}

std::optional<std::uint32_t> SeenGames::add(const Fingerprint& print, std::uint32_t label) {
    Table& table = tables_[print.hash[1] % tables_.size()];
    const Entry entry{{static_cast<std::uint32_t>(print.hash[0]), static_cast<std::uint32_t>(print.hash[0] >> 32)},
                      print.sketches,
                      label};
    Entry& slot = table.probe(entry, [&](const Entry& other) {
        return other.hash[0] == entry.hash[0] && other.hash[1] == entry.hash[1] &&
               sketches_agree(other.sketches[0], entry.sketches[0]) &&
               sketches_agree(other.sketches[1], entry.sketches[1]);
    });
    if (slot.label != 0) return slot.label;
    slot = entry;
    if (++table.used * 8 > table.slots.size() * 7) table.grow();
    return std::nullopt;
}

std::size_t SeenGames::bytes() const {
    std::size_t total = sizeof tables_;
    for (const Table& table : tables_) total += table.slots.capacity() * sizeof(Entry);
    return total;
}

}  // namespace movetext::query

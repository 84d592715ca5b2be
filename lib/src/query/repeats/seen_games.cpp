#include "query/repeats/seen_games.hpp"

#include <algorithm>
#include <utility>

#include "games/board/key.hpp"
#include "io/scratch/packing.hpp"

namespace movetext::query {
namespace {

/// A game is filed under its moves. Where that list is full it is filed under its players too, then under all its
/// facts, and last under its whole key, so that no game is compared with more than a few others.
constexpr std::array<std::size_t, 4> list_sizes{4, 32, 4, SIZE_MAX};

std::uint64_t with_text(std::uint64_t hash, std::string_view text) {
    return games::fold_key(hash, std::hash<std::string_view>{}(text));
}

/// A name that can be read in several ways is filed under each.
std::vector<std::uint64_t> list_hashes(const Copy& copy, std::size_t level) {
    std::uint64_t hash = with_text(level, level == 3 ? copy.key : copy.stem());
    if (level == 1) {
        std::vector<std::uint64_t> hashes;
        const std::vector<std::string> blacks = copy.person(Copy::black).handles();
        for (const std::string& white : copy.person(Copy::white).handles()) {
            for (const std::string& black : blacks) hashes.push_back(with_text(with_text(hash, white), black));
        }
        return hashes;
    }
    if (level > 1) {
        // A live copy has all the facts of the finished game but the last two.
        for (std::size_t fact = 0; fact < (level == 2 ? Copy::notes : Copy::result); ++fact)
            hash = with_text(hash, copy.facts[fact]);
        hash = games::fold_key(hash, static_cast<std::uint64_t>(copy.date.first));
    }
    return {hash};
}

std::uint32_t slot_hash(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash >> 32) | 1U;
}

std::size_t first_slot(std::uint32_t hash, std::size_t slots) {
    return (hash * slots) >> 32;
}

}  // namespace

void SeenGames::Table::insert(Slot slot) {
    if (++used * 5 > slots.size() * 4) {
        Table larger{std::vector<Slot>(slots.size() * 5 / 4 + 8)};
        for (const Slot old : slots) {
            if (old.hash != 0) larger.insert(old);
        }
        slots = std::move(larger.slots);
    }
    std::size_t at = first_slot(slot.hash, slots.size());
    while (slots[at].hash != 0) at = at + 1 == slots.size() ? 0 : at + 1;
    slots[at] = slot;
}

void SeenGames::look_up(std::uint64_t hash, std::vector<std::uint32_t>& games) const {
    const std::vector<Slot>& slots = tables_[hash % tables_.size()].slots;
    if (slots.empty()) return;
    for (std::size_t at = first_slot(slot_hash(hash), slots.size()); slots[at].hash != 0;
         at = at + 1 == slots.size() ? 0 : at + 1) {
        if (slots[at].hash == slot_hash(hash)) games.push_back(slots[at].game);
    }
}

std::uint64_t SeenGames::store(const Copy& copy, std::uint64_t label) {
    written_.clear();
    io::pack(label, written_);
    io::pack_text(copy.key, written_);
    copy.pack_facts(written_);
    const std::uint64_t offset = spool_.size();
    spool_.append_record(written_);
    return offset;
}

std::optional<SeenGames::Repeat> SeenGames::compare(const Copy& copy, std::uint32_t game) {
    std::string_view bytes = spool_.record_at(offsets_[game], read_);
    const auto label = io::unpack<std::uint64_t>(bytes);
    const std::string_view key = io::unpack_text(bytes);
    Copy known = Copy::unpack(key, bytes);
    if (!copy.repeats(known, loose_)) return std::nullopt;
    const Repeat repeat{label, known.facts[Copy::result].empty() && !copy.facts[Copy::result].empty()};
    // Or "Polgar, S" would take both Susan's game and Sofia's for its own.
    if (known.learn_from(copy)) offsets_[game] = store(known, label);
    return repeat;
}

std::optional<SeenGames::Repeat> SeenGames::add(const Copy& copy, std::uint64_t label) {
    std::vector<std::uint64_t> with_room;
    bool full = true;
    for (std::size_t level = 0; std::exchange(full, false); ++level) {
        std::vector<std::uint32_t> games;
        for (const std::uint64_t hash : list_hashes(copy, level)) {
            const std::size_t before = games.size();
            look_up(hash, games);
            const bool has_room = games.size() - before < list_sizes[level];
            if (has_room) with_room.push_back(hash);
            full |= !has_room;
        }
        std::ranges::sort(games);
        games.erase(std::unique(games.begin(), games.end()), games.end());
        for (const std::uint32_t game : games) {
            if (const auto first = compare(copy, game)) return first;
        }
    }
    for (const std::uint64_t hash : with_room)
        tables_[hash % tables_.size()].insert({slot_hash(hash), static_cast<std::uint32_t>(offsets_.size())});
    offsets_.push_back(store(copy, label));
    return std::nullopt;
}

}  // namespace movetext::query

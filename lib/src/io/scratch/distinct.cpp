#include "io/scratch/distinct.hpp"

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace movetext::io {
namespace {

constexpr int part_bits = 7;
constexpr std::size_t part_count = 1 << part_bits;
constexpr std::size_t part_memory = 32 << 10;
constexpr std::size_t bytes_at_once = 64 * Distinct::hash_bytes;

}  // namespace

void Distinct::append_hash(std::string_view value, std::string& hashes) {
    const XXH128_hash_t made = XXH3_128bits(value.data(), value.size());
    const Hash hash{std::max<std::uint64_t>(made.low64, 1), made.high64};
    hashes.append(reinterpret_cast<const char*>(&hash), hash_bytes);
}

Distinct::Hash& Distinct::slot_for(Hash hash) {
    const std::size_t mask = table_.size() - 1;
    std::size_t slot = hash.low & mask;
    while (table_[slot].low != 0 && table_[slot] != hash) slot = (slot + 1) & mask;
    return table_[slot];
}

void Distinct::resize(std::size_t slots) {
    for (const Hash hash : std::exchange(table_, std::vector<Hash>(slots))) {
        if (hash.low != 0) slot_for(hash) = hash;
    }
}

Distinct::Hash Distinct::hash_at(std::string_view hashes, std::size_t offset) {
    Hash hash;
    std::memcpy(static_cast<void*>(&hash), hashes.data() + offset, hash_bytes);
    return hash;
}

std::string Distinct::offer(std::string_view hashes) {
    // The table is larger than the caches, so all the slots are asked for before any is needed.
    for (std::size_t at = 0; at < hashes.size(); at += hash_bytes)
        __builtin_prefetch(&table_[hash_at(hashes, at).low & (table_.size() - 1)]);
    std::string verdicts;
    for (std::size_t at = 0; at < hashes.size(); at += hash_bytes) verdicts += verdict_on(hash_at(hashes, at));
    return verdicts;
}

char Distinct::verdict_on(Hash hash) {
    Hash& slot = slot_for(hash);
    if (slot.low != 0) return repeat;
    if (size_ < capacity_) {
        slot = hash;
        if (++size_ > table_.size() / 2) resize(2 * table_.size());
        return first;
    }
    while (parts_.size() < part_count) parts_.emplace_back(part_memory);
    const std::size_t part = std::rotr(hash.high, used_bits_) % part_count;
    parts_[part].append({reinterpret_cast<const char*>(&hash), hash_bytes});
    return static_cast<char>(part);
}

Spool Distinct::verdicts_on(Spool part) const {
    Distinct search{capacity_};
    search.used_bits_ = used_bits_ + part_bits;
    search.resize(std::bit_ceil(2 * std::clamp<std::size_t>(part.size() / hash_bytes, 1, capacity_)));
    Spool verdicts{part_memory};
    for (SpoolReader hashes{std::move(part)}; !hashes.at_end();)
        verdicts.append(search.offer(hashes.take(bytes_at_once)));
    if (!search.has_overflowed()) return verdicts;

    search.settle();
    Spool settled{part_memory};
    for (SpoolReader open{std::move(verdicts)}; !open.at_end();)
        settled.append({search.is_first(open.take(1).front()) ? &first : &repeat, 1});
    return settled;
}

void Distinct::settle() {
    table_ = std::vector<Hash>{};
    for (Spool& part : parts_) verdicts_.emplace_back(verdicts_on(std::move(part)));
}

bool Distinct::is_first(char verdict) {
    const auto part = static_cast<unsigned char>(verdict);
    return (part < part_count ? verdicts_[part].take(1).front() : verdict) == first;
}

}  // namespace movetext::io

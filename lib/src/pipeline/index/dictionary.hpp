#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace movetext::pipeline::index {

/// Numbers its entries from 0, as they come. Every move and tag of an archive is looked up in one, for which
/// std::unordered_map is several times too slow.
template <class Entry, class View = Entry>
class Dictionary {
public:
    /// It has room for about so many entries before it grows.
    explicit Dictionary(std::size_t expected) : slots_(std::bit_ceil(4 * expected + 4)) {}
    Dictionary() : Dictionary{3} {}

    static std::uint32_t hash_of(View entry) {
        constexpr std::uint64_t spread = 0x9E3779B97F4A7C15;
        if constexpr (requires { entry.hash(); }) {
            return entry.hash() * spread >> 32U;
        } else {
            return std::hash<View>{}(entry)*spread >> 32U;
        }
    }

    [[gnu::always_inline]] std::uint32_t add(View entry) { return add(entry, hash_of(entry)); }
    [[gnu::always_inline]] std::uint32_t add(View entry, std::uint32_t hash) {
        std::uint32_t& slot = slots_[place_of(entry, hash)];
        return slot != 0 ? slot - 1 : add_new(entry, slot);
    }
    [[gnu::always_inline]] std::optional<std::uint32_t> find(View entry) const {
        const std::uint32_t slot = slots_[place_of(entry, hash_of(entry))];
        return slot != 0 ? std::optional{slot - 1} : std::nullopt;
    }
    /// Fetches an entry into the cache. It has no branch, so many calls wait for memory together.
    [[gnu::always_inline]] void expect(std::uint32_t hash) const {
        const std::uint32_t slot = slots_[home_of(hash)];
        __builtin_prefetch(entries_.data() + (slot - static_cast<std::uint32_t>(slot != 0)));
    }

    const std::vector<Entry>& entries() const { return entries_; }
    std::size_t size() const { return entries_.size(); }

private:
    std::size_t home_of(std::uint32_t hash) const { return hash * slots_.size() >> 32U; }

    [[gnu::always_inline]] std::size_t place_of(View entry, std::uint32_t hash) const {
        for (std::size_t at = home_of(hash);; ++at) {
            at &= slots_.size() - 1;
            if (slots_[at] == 0 || entries_[slots_[at] - 1] == entry) return at;
        }
    }

    [[gnu::noinline]] std::uint32_t add_new(View entry, std::uint32_t& slot) {
        entries_.emplace_back(entry);
        const std::uint32_t count = slot = static_cast<std::uint32_t>(entries_.size());
        if (3 * entries_.size() >= slots_.size()) {
            slots_.assign(2 * slots_.size(), 0);
            for (std::uint32_t number = 0; number < count; ++number)
                slots_[place_of(entries_[number], hash_of(entries_[number]))] = number + 1;
        }
        return count - 1;
    }

    std::vector<std::uint32_t> slots_;  ///< each a number plus 1, or 0; a power of two of them
    std::vector<Entry> entries_;
};

using TextDictionary = Dictionary<std::string, std::string_view>;

}  // namespace movetext::pipeline::index

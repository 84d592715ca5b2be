#include "tools/filter/picking/sampler.hpp"

#include <xxhash.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/scratch/packing.hpp"
#include "text/strings.hpp"

namespace movetext::tools {

std::optional<double> parse_share(std::string_view written) {
    if (!written.ends_with('%')) return std::nullopt;
    const auto per_cent = text::parse_as<double>(text::trim(written.substr(0, written.size() - 1)));
    if (!(per_cent > 0 && per_cent <= 100)) return std::nullopt;
    return *per_cent / 100;
}

bool is_drawn(const record::Game& game, double share, std::uint64_t seed) {
    std::string bytes;
    io::pack(game.number, bytes);
    for (const record::Tag& tag : game.tags) io::pack_text(tag.value, bytes);
    for (const record::Move move : game.main_line().moves()) io::pack(move.code(), bytes);
    const std::uint64_t hash = XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
    return std::ldexp(static_cast<double>(hash >> 11), -53) < share;
}

void Sampler::offer(const Pick& pick) {
    // The standard fixes the generator's numbers but not those of its distributions.
    const std::uint64_t slot = offered_ < size_ ? offered_ : random_() % (offered_ + 1);
    if (slot == drawn_.size() && slot < size_) drawn_.emplace_back();
    if (slot < size_) {
        drawn_[slot] = {offered_, "", pick.object};
        pick.pack(drawn_[slot].packed);
    }
    ++offered_;
}

void Sampler::release(const std::function<void(Pick)>& take) {
    std::ranges::sort(drawn_, {}, &Drawn::number);
    for (Drawn& drawn : drawn_) {
        Pick pick = Pick::unpack(drawn.packed);
        pick.object = std::move(drawn.object);
        take(std::move(pick));
    }
}

}  // namespace movetext::tools

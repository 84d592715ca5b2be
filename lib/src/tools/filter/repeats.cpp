#include "tools/filter/repeats.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace movetext::tools {

void Repeats::enter(const pipeline::Batch& batch) {
    if (batch.first && log_.has_list()) documents_.push_back({batch.origin.name, last_label_});
}

bool Repeats::drop(const record::Game& game, const query::Fingerprint& print, const pipeline::Batch& batch) {
    last_label_ = log_.has_list() ? documents_.back().games_before + game.number : 1;
    const auto first = seen_.add(print, static_cast<std::uint32_t>(std::min<std::uint64_t>(last_label_, UINT32_MAX)));
    if (!first) return false;
    log_.add(batch.origin.name, game.number, log_.has_list() ? place_of(*first) : "", log_.source_of(game, walker_));
    return true;
}

std::string Repeats::place_of(std::uint32_t label) const {
    if (label == UINT32_MAX) return "an earlier game";
    const auto next = std::partition_point(documents_.begin(), documents_.end(),
                                           [&](const Document& document) { return document.games_before < label; });
    return fmt::format("{}: game {}", next[-1].name, label - next[-1].games_before);
}

}  // namespace movetext::tools

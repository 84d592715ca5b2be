#include "tools/filter/repeats.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/pgn/writer.hpp"
#include "text/unicode.hpp"

namespace movetext::tools {

Repeats::Repeats(Outputs& outputs, const FilterOptions& options) : seen_{!options.list_path.empty()} {
    if (!options.duplicates_path.empty()) games_ = &outputs.open({options.duplicates_path, Holds::extract});
    if (!options.list_path.empty()) list_ = &outputs.open({options.list_path, Holds::report});
}

void Repeats::enter(const pipeline::Batch& batch) {
    if (batch.first && list_) documents_.push_back({batch.origin.name, last_label_});
}

bool Repeats::drop(const record::Game& game, const query::Fingerprint& print, const pipeline::Batch& batch) {
    last_label_ = list_ ? documents_.back().games_before + game.number : 1;
    const auto first = seen_.add(print, static_cast<std::uint32_t>(std::min<std::uint64_t>(last_label_, UINT32_MAX)));
    if (!first) return false;
    ++dropped_;
    if (list_) {
        const auto line = fmt::format("{}: game {} repeats {}", batch.origin.name, game.number, place_of(*first));
        list_->write(text::printable(line) + "\n");
    }
    if (games_) {
        std::string source;
        formats::write_source(game, walker_, source);
        games_->write(source);
    }
    return true;
}

std::string Repeats::place_of(std::uint32_t label) const {
    if (label == UINT32_MAX) return "an earlier game";
    const auto next = std::partition_point(documents_.begin(), documents_.end(),
                                           [&](const Document& document) { return document.games_before < label; });
    return fmt::format("{}: game {}", next[-1].name, label - next[-1].games_before);
}

}  // namespace movetext::tools

#include "query/language/unknown_names.hpp"

#include <algorithm>

#include "reader/suggestions.hpp"

namespace movetext::query {

std::string did_you_mean(std::string_view written, std::span<const std::string_view> names) {
    constexpr int far = 3;
    std::string_view best;
    int least = far;
    for (const std::string_view name : names) {
        const bool is_part = written.size() >= 4 && name.find(written) != std::string_view::npos;
        const int distance = std::min(reader::typing_distance(written, name), is_part ? far - 1 : far);
        if (distance >= least || name == written) continue;
        best = name;
        least = distance;
    }
    return best.empty() ? "" : "; did you mean " + std::string{best} + "?";
}

void TagWatch::watch(const Field& field) {
    knows_moves_ |= field.knows_moves();
    const auto same = [&](const Watched& tag) { return tag.name == field.name(); };
    if (field.is_tag() && std::none_of(watched_.begin(), watched_.end(), same))
        watched_.emplace_back().name = field.name();
}

void TagWatch::see(const record::Game& game) {
    for (Watched& tag : watched_) {
        if (!tag.seen.load(std::memory_order_relaxed) && game.tag(tag.name)) tag.seen = true;
    }
    if (watched_.empty() || (game.number > games_noted && games_ > 0)) return;
    ++games_;
    const std::scoped_lock lock{mutex_};
    for (const record::Tag& tag : game.tags) {
        if (met_.size() < 1000 && !met_.contains(tag.name)) met_.emplace(tag.name);
    }
}

std::vector<std::string> TagWatch::remarks(bool (*is_excused)(std::string_view)) const {
    std::vector<std::string_view> names{met_.begin(), met_.end()};
    for (const std::string_view name : fact_names(knows_moves_)) names.push_back(name);
    std::vector<std::string> remarks;
    for (const Watched& tag : watched_) {
        if (tag.seen || games_ == 0 || (is_excused != nullptr && is_excused(tag.name))) continue;
        const bool of_move = Field{tag.name, Field::Use::pattern}.is_of_move();
        remarks.push_back(
            "no game has a tag named " + tag.name +
            (of_move ? "; the field of a move is for --pattern and --rows moves" : did_you_mean(tag.name, names)));
    }
    return remarks;
}

}  // namespace movetext::query

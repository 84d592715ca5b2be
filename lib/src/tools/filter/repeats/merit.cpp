#include "tools/filter/repeats/merit.hpp"

#include <algorithm>

namespace movetext::tools {

Merit merit_of(const record::Game& game) {
    std::size_t notes = game.nodes.size() - std::min(game.plies, game.nodes.size());
    std::size_t commands = 0;
    std::string buffer;
    for (const record::Node& node : std::span{game.nodes}.first(notes > 0 ? game.nodes.size() : 0)) {
        if (node.kind != record::Node::Kind::comment || !node.played) continue;
        const std::string_view words = game.text(node, buffer);
        commands += words.starts_with("[%") && words.ends_with(']') ? 1 : 0;
    }
    const auto tags = std::ranges::count_if(game.tags, [](const auto& tag) { return !record::is_unknown(tag.value); });
    const auto number = [](auto count) { return static_cast<std::uint32_t>(count); };
    return {number(game.valid),         number(game.plies),
            number(game.result != "*"), number(notes - std::min(notes, commands)),
            number(commands),           number(tags)};
}

std::string_view advantage(const Merit& better, const Merit& worse) {
    constexpr std::array<std::string_view, 6> words{
        "is valid",     "is longer", "has the result", "has more annotation", "has more clocks or evaluations",
        "has more tags"};
    return words.at(static_cast<std::size_t>(std::ranges::mismatch(better, worse).in1 - better.begin()));
}

}  // namespace movetext::tools

#include "pipeline/index/reading/browser.hpp"

#include <algorithm>

#include "pipeline/index/file.hpp"

namespace movetext::pipeline::index {

Browser::Browser(const Lookup& lookup) : lookup_{lookup}, file_{open_to_read(lookup.path)} {}

bool Browser::next_segment() {
    if (next_segment_ == lookup_.table->segments.size()) return false;
    const Segment& segment = lookup_.table->segments[next_segment_++];
    if (segment.opens_dictionaries) tags_ = {};
    tags_.enter(segment, file_);
    games_.emplace(segment, file_, lookup_.catalog);
    return true;
}

void Browser::load(std::uint32_t at, Reach reach, record::Game& game) {
    const Segment& segment = games().segment();
    Pages& body = games().body();
    const std::uint64_t kind = body.number(segment.kind, at);
    game.clear();
    static_cast<record::Verdict&>(game) = games().verdict(kind);
    game.number = segment.games_before + at + 1;
    replayer_.play({body.text(segment.records, at), segment.kinds[kind].kind.has_fens, reach}, games().steps(), game);
    game.plies =
        static_cast<std::size_t>(std::ranges::count(game.nodes, record::Node::Kind::move, &record::Node::kind));
}

std::vector<std::uint64_t> Browser::keys_of(const record::Game& game) {
    if (!game.has_board) return {};
    const games::Position& position = replayer_.position(*game.variant);
    std::vector<std::uint64_t> keys(position.steps() + 1);
    for (std::size_t step = 0; step < keys.size(); ++step) keys[step] = position.key_at(step);
    return keys;
}

void Browser::load_tags(std::uint32_t at, const std::function<bool(std::string_view)>& wanted, record::Game& game) {
    game.tags.clear();
    for (const TagColumn& column : games().segment().tags) {
        const std::uint64_t code = wanted(column.name) ? code_of(column, at, games().body()) : 0;
        if (code != 0) game.tags.push_back({column.name, tags_.values_of(column)[code]});
    }
}

}  // namespace movetext::pipeline::index

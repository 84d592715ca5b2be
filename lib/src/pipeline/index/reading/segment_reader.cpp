#include "pipeline/index/reading/segment_reader.hpp"

#include <utility>

namespace movetext::pipeline::index {
namespace {

void add_listed(std::string_view list, GameSet& games) {
    std::uint64_t game = 0;
    for (Unpacker in{list}; !in.empty();) games.add(game += in.number());
}

}  // namespace

SegmentReader::SegmentReader(const Segment& segment, std::shared_ptr<const io::Descriptor> file,
                             const games::Catalog& catalog)
    : segment_{segment}, body_{std::move(file), segment.body} {
    for (const auto& [name, game_type] : segment.variants) {
        variants_.push_back(name.empty() ? catalog.find_game_type(game_type) : catalog.find(name));
        require(variants_.back() != nullptr);
    }
    require(segment.materials.size() == variants_.size());
    for (const KindTotals& totals : segment.kinds) {
        const Kind& kind = totals.kind;
        require(kind.variant <= variants_.size());
        record::Verdict& verdict = verdicts_.emplace_back();
        verdict.variant = kind.variant > 0 ? variants_[kind.variant - 1] : nullptr;
        require(!kind.has_board || (verdict.variant != nullptr && verdict.variant->fault.empty()));
        require(kind.has_board || !kind.valid);
        verdict.naming = kind.naming;
        verdict.valid = kind.valid;
        verdict.replayed = true;
        verdict.has_board = kind.has_board;
        verdict.lacks_variations = kind.has_variations;
        verdict.result = kind.result;
        if (!kind.ending.empty()) verdict.ending = games::Ending{.name = kind.ending};
    }
}

Matches SegmentReader::games_of(std::size_t variant, const query::Target& target) {
    if (target.material) return Matches::exactly(games_of_material(variant, target));
    Matches found = Matches::exactly(GameSet{segment_.games()});
    if (!target.board) return {GameSet::all(segment_.games()), found.sure};
    const std::vector<std::size_t> common = common_positions(variant, target);
    for (const std::size_t at : common) add_listed(body_.text(segment_.common.games, at), found.possible);
    if (target.key) found.sure = found.possible;
    if (!target.key || common.empty())
        add_hashed(segment_.early, listed_hash(target.board->hash, variant), found.possible);
    add_hashed(segment_.late, listed_hash(target.board->structure, variant), found.possible);
    return found;
}

std::optional<SegmentReader::Exploration> SegmentReader::explore(std::size_t variant, const query::Target& target) {
    const auto common = target.board && target.key ? common_positions(variant, target) : std::vector<std::size_t>{};
    if (common.empty()) return std::nullopt;
    auto summary = unpacked<Summary>(body_.text(segment_.common.summaries, common.front()));
    require(games::index(summary.turn) < 2);
    GameSet singles{segment_.games()};
    add_hashed(segment_.late, listed_hash(target.board->structure, variant), singles);
    if (singles.count() > 0) {
        // Those that came early too are in the summary.
        GameSet early{segment_.games()};
        add_listed(body_.text(segment_.common.games, common.front()), early);
        singles = std::move(singles) - early;
    }
    for (const std::uint32_t game : summary.singles) singles.add(game);
    return Exploration{std::move(singles), {variants_[variant], summary.turn, std::move(summary.moves)}};
}

GameSet SegmentReader::games_with_variations() {
    GameSet games{segment_.games()};
    add_listed(body_.read(segment_.branched), games);
    return games;
}

std::vector<std::size_t> SegmentReader::common_positions(std::size_t variant, const query::Target& target) {
    const CommonPositions& common = segment_.common;
    const std::uint64_t board = listed_hash(target.board.value().hash, variant);
    std::size_t at = 0;
    for (std::size_t end = common.boards.count; at < end;) {
        const std::size_t middle = at + (end - at) / 2;
        if (body_.number(common.boards, middle) < board) {
            at = middle + 1;
        } else {
            end = middle;
        }
    }
    std::vector<std::size_t> found;
    for (; at < common.boards.count && body_.number(common.boards, at) == board; ++at) {
        if (!target.key || body_.number(common.keys, at) == *target.key) found.push_back(at);
    }
    return found;
}

void SegmentReader::add_hashed(const HashLists& lists, std::uint64_t hash, GameSet& games) {
    const std::uint64_t bucket = HashLists::bucket_of(hash, lists.buckets.count - 1);
    const Numbers bounds = body_.numbers(lists.buckets, bucket, bucket + 2);
    const Numbers entries = body_.numbers(lists.entries, bounds[0], bounds[1]);
    for (std::size_t at = 0; at < entries.size(); ++at) {
        if ((entries[at] & 0xFF) == (hash & 0xFF)) games.add(entries[at] >> 8);
    }
}

GameSet SegmentReader::games_of_material(std::size_t variant, const query::Target& target) {
    const MaterialLists& lists = segment_.materials[variant];
    GameSet games{segment_.games()};
    const std::string_view materials = body_.read(lists.materials);
    if (materials.empty()) return games;
    const std::size_t size = 2 * variants_[variant]->start()->layout().pieces.size();
    for (std::size_t at = 0; at < materials.size() / size; ++at) {
        if (target.material(materials.substr(at * size, size))) add_listed(body_.text(lists.games, at), games);
    }
    return games;
}

}  // namespace movetext::pipeline::index

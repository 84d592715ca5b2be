#include "pipeline/index/reading/segment_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace movetext::pipeline::index {
namespace {

void for_each_listed(std::string_view list, auto visit) {
    std::uint64_t game = 0;
    for (Unpacker in{list}; !in.empty();) visit(game += in.number());
}

void add_listed(std::string_view list, GameSet& games) {
    for_each_listed(list, [&](std::uint64_t game) { games.add(game); });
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

[[gnu::always_inline]] inline Numbers SegmentReader::bucket_for(const HashLists& lists, std::uint32_t hash) {
    const std::uint64_t bucket = HashLists::bucket_of(hash, lists.buckets.count - 1);
    const Numbers bounds = body_.numbers(lists.buckets, bucket, bucket + 2);
    return body_.numbers(lists.entries, bounds[0], bounds[1]);
}

void SegmentReader::for_each_hashed(const HashLists& lists, std::uint32_t hash, auto visit) {
    const Numbers entries = bucket_for(lists, hash);
    for (std::size_t at = 0; at < entries.size(); ++at) {
        if ((entries[at] & 0xFF) == (hash & 0xFF)) visit(entries[at] >> 8);
    }
}

Matches SegmentReader::games_of(std::size_t variant, const query::Target& target) {
    if (target.material) return Matches::exactly(games_of_material(variant, target));
    Matches found = Matches::exactly(GameSet{segment_.games()});
    if (!target.board) return {GameSet::all(segment_.games()), found.sure};
    const std::vector<std::size_t> common = common_positions(variant, target);
    for (const std::size_t at : common) add_listed(body_.text(segment_.common.games, at), found.possible);
    if (target.key) found.sure = found.possible;
    const auto add = [&](std::uint64_t game) { found.possible.add(game); };
    if (!target.key || common.empty()) for_each_hashed(segment_.early, listed_hash(target.board->board, variant), add);
    for_each_hashed(segment_.late, listed_hash(target.board->structure, variant), add);
    return found;
}

SegmentReader::Visitors SegmentReader::visitors_of(std::size_t variant, const query::Target& target, bool sums) {
    Visitors found;
    const auto add = [&](std::uint64_t game) {
        require(game < segment_.games());
        found.games.push_back(static_cast<std::uint32_t>(game));
    };
    const query::BoardHashes board = target.board.value();
    for_each_hashed(segment_.late, listed_hash(board.structure, variant), add);
    const std::vector<std::size_t> common = common_positions(variant, target);
    if (common.empty()) {
        for_each_hashed(segment_.early, listed_hash(board.board, variant), add);
    } else if (!sums) {
        for_each_listed(body_.text(segment_.common.games, common.front()), add);
    } else {
        if (!found.games.empty()) {
            // Those that came early too are in the summary.
            GameSet early{segment_.games()};
            add_listed(body_.text(segment_.common.games, common.front()), early);
            std::erase_if(found.games, [&](std::uint32_t game) { return early.has(game); });
        }
        const Summary& summary =
            found.summary.emplace(unpacked<Summary>(body_.text(segment_.common.summaries, common.front())));
        require(games::index(summary.turn) < 2);
        for (const auto& [game, move, outcome] : summary.top_games)
            require(game < segment_.games() && move < summary.moves.size() && outcome.result <= Outcome::Result::other);
        std::ranges::for_each(summary.singles, add);
    }
    std::ranges::sort(found.games);
    found.games.erase(std::unique(found.games.begin(), found.games.end()), found.games.end());
    return found;
}

void SegmentReader::preload_positions() {
    for (const HashLists* lists : {&segment_.early, &segment_.late}) {
        body_.numbers(lists->buckets);
        body_.numbers(lists->entries);
    }
}

void SegmentReader::find_listed(std::size_t variant, std::span<const query::BoardHashes> boards,
                                std::vector<std::size_t>& places) {
    constexpr std::size_t bits = 1 << 18;
    if (common_boards_.empty()) {
        common_boards_.resize(bits);
        const Numbers common = body_.numbers(segment_.common.boards);
        for (std::size_t at = 0; at < common.size(); ++at) common_boards_[common[at] % bits] = true;
    }
    // Many lists are on their way from memory at once.
    std::vector<std::array<Numbers, 2>> buckets;
    buckets.reserve(boards.size());
    for (const auto& [board, structure] : boards) {
        buckets.push_back({bucket_for(segment_.early, listed_hash(board, variant)),
                           bucket_for(segment_.late, listed_hash(structure, variant))});
        for (const Numbers& entries : buckets.back()) __builtin_prefetch(entries.data());
    }
    const auto has = [&](const Numbers& entries, std::uint32_t hash) {
        bool found = false;
        for (std::size_t at = 0; at < entries.size(); ++at)
            found |= (entries[at] & 0xFF) == (listed_hash(hash, variant) & 0xFF);
        return found;
    };
    places.clear();
    bool has_structure = false;
    for (std::size_t at = 0; at < boards.size(); ++at) {
        const auto [board, structure] = boards[at];
        if (at == 0 || structure != boards[at - 1].structure) has_structure = has(buckets[at][1], structure);
        if (has_structure || common_boards_[listed_hash(board, variant) % bits] || has(buckets[at][0], board))
            places.push_back(at);
    }
}

GameSet SegmentReader::games_with_variations() {
    GameSet games{segment_.games()};
    add_listed(body_.read(segment_.branched), games);
    return games;
}

std::vector<std::size_t> SegmentReader::common_positions(std::size_t variant, const query::Target& target) {
    const CommonPositions& common = segment_.common;
    const std::uint32_t board = listed_hash(target.board.value().board, variant);
    const Numbers boards = body_.numbers(common.boards);
    std::size_t at = 0;
    for (std::size_t left = boards.size(); left > 1; left -= left / 2)
        at += boards[at + left / 2 - 1] < board ? left / 2 : 0;
    std::vector<std::size_t> found;
    for (; at < boards.size() && boards[at] == board; ++at) {
        if (!target.key || body_.number(common.keys, at) == *target.key) found.push_back(at);
    }
    return found;
}

GameSet SegmentReader::games_of_material(std::size_t variant, const query::Target& target) {
    const MaterialLists& lists = segment_.materials[variant];
    const auto first_with = [&](std::uint64_t men) {
        return body_.number(lists.by_men, std::min(men, lists.by_men.count - 1));
    };
    const std::uint64_t first = first_with(static_cast<std::uint64_t>(target.fewest_men));
    const std::uint64_t end = first_with(static_cast<std::uint64_t>(target.most_men) + 1);
    require(first <= end && end <= segment_.body.size);
    GameSet games{segment_.games()};
    if (first == end) return games;
    require(variants_[variant]->fault.empty());
    const std::size_t size = 2 * variants_[variant]->start()->layout().pieces.size();
    const std::string_view materials = body_.read({lists.materials.offset + first * size, (end - first) * size});
    for (std::size_t at = first; at < end; ++at) {
        if (target.material(materials.substr((at - first) * size, size)))
            add_listed(body_.text(lists.games, at), games);
    }
    return games;
}

}  // namespace movetext::pipeline::index

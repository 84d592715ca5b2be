#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "games/positions.hpp"
#include "pipeline/index/dictionary.hpp"
#include "pipeline/index/writing/segment_writer.hpp"

namespace movetext::pipeline::index {
namespace {

/// A position that so many games of a segment reach is common.
constexpr std::size_t common_games = 24;
constexpr std::size_t entries_per_bucket = 8;

/// Items in the order of their groups, and within a group in the order in which they came.
template <class Item>
class Groups {
public:
    /// `each(take)` calls `take(group, item)` for every item. It is called twice.
    Groups(std::size_t groups, auto each) : starts_(groups + 2) {
        each([&](std::size_t group, Item /*item*/) { ++starts_[group + 2]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        items_.resize(starts_.back());
        each([&](std::size_t group, Item item) { items_[starts_[group + 1]++] = item; });
        starts_.pop_back();
    }

    const std::vector<std::uint32_t>& starts() const { return starts_; }
    const std::vector<Item>& items() const { return items_; }
    std::span<const Item> operator[](std::size_t group) const {
        return std::span{items_}.subspan(starts_[group], starts_[group + 1] - starts_[group]);
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<Item> items_;
};

/// `each(take)` calls `take(hash, game)` for each of the `count` entries.
HashLists write_hash_lists(std::size_t count, auto each, Packer& body) {
    const std::size_t buckets = count / entries_per_bucket + 1;
    const Groups<std::uint32_t> groups{buckets, [&](auto take) {
                                           each([&](std::uint64_t hash, std::uint32_t game) {
                                               take(HashLists::bucket_of(hash, buckets),
                                                    game << 8 | static_cast<std::uint8_t>(hash));
                                           });
                                       }};
    return {body.add_column(groups.starts()), body.add_column(groups.items())};
}

HashLists write_late_lists(std::span<const DraftedGame> games, Packer& body) {
    std::size_t count = 0;
    for (const DraftedGame& drafted : games) count += drafted.game->late.of(drafted.draft->late).size();
    const auto each = [&](auto take) {
        for (std::uint32_t game = 0; game < games.size(); ++game) {
            for (const std::uint64_t hash : games[game].game->late.of(games[game].draft->late))
                take(listed_hash(hash, games[game].variant_number), game);
        }
    };
    return write_hash_lists(count, each, body);
}

MaterialLists write_materials(std::span<const DraftedGame> games, std::size_t variant, Packer& body) {
    Dictionary<std::string_view> materials;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> visits;
    std::size_t size = 0;
    for (std::uint32_t game = 0; game < games.size(); ++game) {
        const auto bytes = games[game].game->materials.of(games[game].draft->materials);
        if (bytes.empty() || games[game].variant_number != variant) continue;
        if (size == 0) size = 2 * games[game].variant->start()->layout().pieces.size();
        for (std::size_t at = 0; at < bytes.size(); at += size)
            visits.emplace_back(materials.add({&bytes[at], size}), game);
    }
    const Groups<std::uint32_t> groups{materials.size(), [&](auto take) {
                                           for (const auto& [material, game] : visits) take(material, game);
                                       }};
    MaterialLists lists{.materials = {body.bytes.size(), materials.size() * size}};
    for (const std::string_view material : materials.entries()) body.add(material);
    lists.games = body.add_texts(materials.size(), [&](std::size_t at) { write_game_list(groups[at], body); });
    return lists;
}

/// Lists the early positions: the common ones by themselves and with their totals, and the others by hash.
class EarlyWriter {
public:
    EarlyWriter(std::span<const DraftedGame> games, Packer& body) : games_{games}, body_{body} {}

    void write(Segment& segment) {
        for (const DraftedGame& drafted : games_) outcomes_.push_back(drafted.game->outcome);
        sort_out();
        const Groups<Arrival> arrivals{positions_.size(), [&](auto take) {
                                           for (const auto& [position, arrival] : frequent_) take(position, arrival);
                                       }};
        std::vector<std::uint32_t> common;
        for (std::uint32_t position = 0; position < positions_.size(); ++position) {
            if (arrivals[position].size() >= common_games) {
                common.push_back(position);
                continue;
            }
            for (const Arrival& arrival : arrivals[position])
                rare_.emplace_back(positions_[position].board, arrival.game);
        }
        std::ranges::sort(common, {}, [&](std::uint32_t at) {
            return std::pair{positions_[at].board, positions_[at].key};
        });

        const auto column = [&](std::uint64_t Draft::Visit::*hash) {
            return body_.add_column(common.size(), sizeof(std::uint64_t),
                                    [&](std::size_t at) { return positions_[common[at]].*hash; });
        };
        segment.common.boards = column(&Draft::Visit::board);
        segment.common.keys = column(&Draft::Visit::key);
        segment.common.games = body_.add_texts(common.size(), [&](std::size_t at) {
            std::vector<std::uint32_t> list;
            for (const Arrival& arrival : arrivals[common[at]]) list.push_back(arrival.game);
            write_game_list(list, body_);
        });
        segment.common.summaries =
            body_.add_texts(common.size(), [&](std::size_t at) { body_(summary_of(arrivals[common[at]])); });
        const auto each = [&](auto take) {
            for (const auto& [board, game] : rare_) take(board, game);
        };
        segment.early = write_hash_lists(rare_.size(), each, body_);
    }

private:
    /// A game's first visit to a position.
    struct Arrival {
        std::uint32_t game = 0;
        std::uint32_t ply = 0;
        std::uint64_t next_step = 0;  ///< noted while the game is in the cache
    };

    void for_each_visit(auto visit) const {
        for (std::uint32_t game = 0; game < games_.size(); ++game) {
            const DraftedGame& drafted = games_[game];
            std::uint32_t ply = 0;
            for (const auto [board, key] : drafted.game->early.of(drafted.draft->early))
                visit(Draft::Visit{listed_hash(board, drafted.variant_number), key}, Arrival{game, ply++});
        }
    }

    /// Most positions are rare, which a small table of rough counts shows sooner than a dictionary would.
    void sort_out() {
        std::vector<std::uint8_t> counts(std::bit_ceil(8 * games_.size() + 1));
        const auto count_of = [&](Draft::Visit visit) -> std::uint8_t& {
            return counts[visit.board & (counts.size() - 1)];
        };
        for_each_visit([&](Draft::Visit visit, Arrival /*arrival*/) {
            if (count_of(visit) < common_games) ++count_of(visit);
        });
        rare_.reserve(early_plies * games_.size());
        frequent_.reserve(early_plies * games_.size());
        Dictionary<std::uint64_t> numbers;
        std::vector<std::uint32_t> last_games;
        for_each_visit([&](Draft::Visit visit, Arrival arrival) {
            if (count_of(visit) < common_games) return void(rare_.emplace_back(visit.board, arrival.game));
            const std::uint32_t position = numbers.add(visit.board ^ visit.key);
            if (position == positions_.size()) {
                positions_.push_back(visit);
                last_games.push_back(UINT32_MAX);
            }
            if (std::exchange(last_games[position], arrival.game) != arrival.game)
                frequent_.emplace_back(position, Arrival{arrival.game, arrival.ply, step_at(arrival)});
        });
    }

    /// The set-up step, which no game with an outcome has, stands for none.
    std::uint64_t step_at(Arrival arrival) const {
        const DraftedGame& drafted = games_[arrival.game];
        const auto steps = drafted.game->steps.of(drafted.draft->steps);
        return arrival.ply < steps.size() ? drafted.draft->distinct_steps[steps[arrival.ply]] : set_up_step;
    }

    static void make(games::Position& position, std::uint64_t step) {
        position.make(static_cast<games::MoveCode>(step >> 8), static_cast<games::Signs>(step));
    }

    Summary summary_of(std::span<const Arrival> arrivals) {
        Summary summary;
        std::vector<std::pair<int, Arrival>> counted;
        counted.reserve(arrivals.size());
        for (const Arrival& arrival : arrivals) {
            const auto& outcome = outcomes_[arrival.game];
            outcome ? void(counted.emplace_back(outcome->strength(), arrival))
                    : summary.singles.push_back(arrival.game);
        }
        const auto top = counted.begin() + std::min<std::ptrdiff_t>(most_top_games, std::ssize(counted));
        std::ranges::partial_sort(counted, top, {}, [](const auto& one) {
            return std::pair{-one.first, one.second.game};
        });
        std::for_each(counted.begin(), top, [&](const auto& one) { summary.singles.push_back(one.second.game); });
        if (top == counted.end()) return summary;

        const Arrival first = top->second;
        games::Position& position = boards_.of(*games_[first.game].variant);
        position.reset();
        for (std::uint32_t ply = 0; ply < first.ply; ++ply) make(position, step_at({first.game, ply}));
        summary.turn = position.turn();
        Dictionary<std::uint64_t> moves;
        std::for_each(top, counted.end(), [&](const auto& one) {
            const std::uint64_t step = one.second.next_step;
            const std::uint32_t move = moves.add(step);
            if (move == summary.moves.size()) summary.moves.push_back(totals_for(step, position));
            count(*outcomes_[one.second.game], summary.turn, summary.moves[move]);
        });
        return summary;
    }

    static MoveTotals totals_for(std::uint64_t step, games::Position& position) {
        if (step == set_up_step) return {};
        make(position, step);
        MoveTotals totals{.san = position.last_move(), .uci = position.last_move(games::Notation::coordinates)};
        position.undo();
        return totals;
    }

    static void count(const Outcome& outcome, games::Side turn, MoveTotals& totals) {
        ++totals.results[static_cast<std::size_t>(outcome.result)];
        const int rating = outcome.ratings[games::index(turn)];
        totals.rating_sum += static_cast<std::uint64_t>(rating);
        totals.rated += rating > 0 ? 1 : 0;
        if (outcome.date && (!totals.dated || is_later(*outcome.date, totals.last_played)))
            totals.last_played = *outcome.date;
        totals.dated |= outcome.date.has_value();
    }

    std::span<const DraftedGame> games_;
    Packer& body_;
    games::Positions boards_;
    std::vector<std::optional<Outcome>> outcomes_;  ///< by game, close together
    std::vector<Draft::Visit> positions_;           ///< that may be common
    std::vector<std::pair<std::uint32_t, Arrival>> frequent_;
    std::vector<std::pair<std::uint64_t, std::uint32_t>> rare_;
};

}  // namespace

void write_lists(std::span<const DraftedGame> games, Segment& segment, Packer& body) {
    EarlyWriter{games, body}.write(segment);
    segment.late = write_late_lists(games, body);
    for (std::size_t variant = 0; variant < segment.variants.size(); ++variant)
        segment.materials.push_back(write_materials(games, variant, body));
}

}  // namespace movetext::pipeline::index

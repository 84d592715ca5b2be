#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "games/positions.hpp"
#include "pipeline/index/dictionary.hpp"
#include "pipeline/index/writing/huge_pages.hpp"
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
        reserve_huge(items_, starts_.back());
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
                                           each([&](std::uint32_t hash, std::uint32_t game) {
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
            for (const std::uint32_t hash : games[game].game->late.of(games[game].draft->late))
                take(listed_hash(hash, games[game].variant_number), game);
        }
    };
    return write_hash_lists(count, each, body);
}

std::string material_of_chess(Draft::Material counts) {
    std::string material(12, '\0');
    for (char& count : material) {
        count = static_cast<char>(counts % (1U << Draft::bits_of_count));
        counts >>= Draft::bits_of_count;
    }
    return material;
}

MaterialLists write_materials(std::span<const DraftedGame> games, std::size_t variant, Packer& body) {
    Dictionary<Draft::Material> keys{8000};
    Dictionary<std::string_view> words;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> visits;
    std::size_t count = 0;
    for (const DraftedGame& drafted : games) count += drafted.game->materials.of(drafted.draft->materials).size();
    reserve_huge(visits, count);
    for (std::uint32_t game = 0; game < games.size(); ++game) {
        if (games[game].variant_number != variant) continue;
        const Draft& draft = *games[game].draft;
        for (Draft::Material material : games[game].game->materials.of(draft.materials)) {
            if (material >= Draft::is_word)
                material = Draft::is_word | words.add(draft.words[material - Draft::is_word]);
            visits.emplace_back(keys.add(material), game);
        }
    }
    std::vector<std::string> materials;
    for (const Draft::Material key : keys.entries())
        materials.push_back(key >= Draft::is_word ? std::string{words.entries()[key - Draft::is_word]}
                                                  : material_of_chess(key));
    const Groups<std::uint32_t> by_material{materials.size(), [&](auto take) {
                                                for (const auto& [material, game] : visits) take(material, game);
                                            }};
    constexpr std::size_t most_men = 12 * 12;
    const Groups<std::uint32_t> by_men{most_men + 1, [&](auto take) {
                                           for (std::uint32_t at = 0; at < materials.size(); ++at) {
                                               std::size_t men = 0;
                                               for (const char of_kind : materials[at])
                                                   men += static_cast<unsigned char>(of_kind);
                                               take(men, at);
                                           }
                                       }};
    MaterialLists lists{.materials = {body.bytes.size()}};
    for (const std::uint32_t material : by_men.items()) lists.materials.size += body.add(materials[material]).size;
    lists.by_men = body.add_column(by_men.starts());
    lists.games = body.add_texts(materials.size(),
                                 [&](std::size_t at) { write_game_list(by_material[by_men.items()[at]], body); });
    return lists;
}

/// Lists the early positions: the common ones by themselves and with their totals, and the others by hash.
class EarlyWriter {
public:
    EarlyWriter(std::span<const DraftedGame> games, std::span<const Step> steps, Packer& body)
        : games_{games}, steps_{steps}, body_{body} {}

    void write(Segment& segment) {
        outcomes_.reserve(games_.size());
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
                rare_.emplace_back(positions_[position].board, arrival.game());
        }
        std::ranges::sort(common, {}, [&](std::uint32_t at) {
            return std::pair{positions_[at].board, positions_[at].key};
        });

        const auto column = [&](auto hash, std::uint8_t width) {
            return body_.add_column(common.size(), width, [&](std::size_t at) { return positions_[common[at]].*hash; });
        };
        segment.common.boards = column(&Visit::board, sizeof(Visit::board));
        segment.common.keys = column(&Visit::key, sizeof(Visit::key));
        std::vector<std::uint32_t> list;
        segment.common.games = body_.add_texts(common.size(), [&](std::size_t at) {
            list.clear();
            for (const Arrival& arrival : arrivals[common[at]]) list.push_back(arrival.game());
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
    static constexpr Step no_move = UINT32_MAX;
    static constexpr std::uint32_t nowhere = UINT32_MAX;

    struct Visit {
        std::uint32_t board = 0;
        std::uint32_t last_game = UINT32_MAX;
        std::uint64_t key = 0;
    };

    /// A game's first visit to a position.
    struct Arrival {
        std::uint32_t when = 0;  ///< its game, above a byte for the half-move; bit-fields would go through memory
        Step next_move = 0;      ///< noted while the game is in the cache

        std::uint32_t game() const { return when >> 8U; }
        std::size_t ply() const { return when & 0xFFU; }
        friend bool operator==(Arrival, Arrival) = default;
    };

    /// A move of chess from a position. It is hashed by the board that it makes, so that a search for it need not wait
    /// for the one before.
    struct Way {
        std::uint32_t from = 0;
        Step move = no_move;
        std::uint32_t board = 0;

        std::size_t hash() const { return board + move; }
        friend bool operator==(Way, Way) = default;
    };

    /// Most positions are rare, which a small table of rough counts shows sooner than a dictionary would.
    void sort_out() {
        std::vector<std::uint8_t> counts(std::bit_ceil(8 * games_.size()));
        const auto count_of = [all = counts.data(), mask = counts.size() - 1](std::uint32_t board) -> std::uint8_t& {
            return all[board & mask];
        };
        for (const DraftedGame& drafted : games_) {
            for (const std::uint32_t board : drafted.game->early.of(drafted.draft->early_boards)) {
                std::uint8_t& count = count_of(listed_hash(board, drafted.variant_number));
                count = static_cast<std::uint8_t>(std::min<std::size_t>(count + 1, common_games));
            }
        }
        reserve_huge(rare_, early_plies * games_.size());
        reserve_huge(frequent_, early_plies * games_.size());
        for (std::uint32_t game = 0; game < games_.size(); ++game) {
            const DraftedGame& drafted = games_[game];
            const auto boards = drafted.game->early.of(drafted.draft->early_boards);
            const auto line = drafted.game->steps.of(drafted.draft->steps);
            const auto& lines = drafted.draft->steps;
            for (const std::size_t next : {drafted.game->steps.end, drafted.game->steps.end + early_plies / 2})
                __builtin_prefetch(lines.data() + std::min(next, lines.size()));
            // A variant's own start is reached from nowhere, with its number for a move.
            Way way{nowhere, drafted.game->fens.empty() ? static_cast<Step>(drafted.variant_number) : no_move};
            for (std::size_t ply = 0; ply < boards.size(); ++ply) {
                const std::uint32_t board = listed_hash(boards[ply], drafted.variant_number);
                if (count_of(board) < common_games) {
                    rare_.emplace_back(board, game);
                    way = {};
                    continue;
                }
                const Arrival arrival{game << 8U | static_cast<std::uint8_t>(ply),
                                      ply < line.size() ? steps_[line[ply]] : no_move};
                const std::uint32_t position =
                    way.move < step::is_word ? follow({way.from, way.move, board}, arrival) : number_of(arrival, board);
                if (std::exchange(positions_[position].last_game, game) != game)
                    frequent_.emplace_back(position, arrival);
                way = {position, arrival.next_move};
            }
        }
    }

    /// Only the first game that goes a way is replayed.
    std::uint32_t follow(Way way, Arrival arrival) {
        const std::uint32_t known = ways_.add(way);
        if (known == ends_of_ways_.size()) ends_of_ways_.push_back(number_of(arrival, way.board));
        return ends_of_ways_[known];
    }

    std::uint32_t number_of(Arrival arrival, std::uint32_t board) {
        const DraftedGame& drafted = games_[arrival.game()];
        const auto keys = drafted.game->keys.of(drafted.draft->early_keys);
        const std::uint64_t key = keys.empty() ? position_at(arrival).key() : keys[arrival.ply()];
        const std::uint32_t position = numbers_.add(board ^ key);
        if (position == positions_.size()) positions_.push_back({.board = board, .key = key});
        return position;
    }

    Summary summary_of(std::span<const Arrival> arrivals) {
        for (const Arrival arrival : arrivals) __builtin_prefetch(&outcomes_[arrival.game()]);
        Summary summary;
        const std::vector<Arrival> strongest = strongest_of(arrivals);
        games::Position* const position = strongest.empty() ? nullptr : &position_at(strongest.front());
        if (position != nullptr) summary.turn = position->turn();
        Dictionary<std::uint32_t> moves{16};
        const auto move_of = [&](Arrival arrival) {
            const std::uint32_t move = moves.add(arrival.next_move);
            if (move == summary.moves.size()) summary.moves.push_back(totals_for(arrival.next_move, *position));
            return move;
        };
        for (const Arrival top : strongest)
            summary.top_games.push_back({top.game(), move_of(top), outcomes_[top.game()].value_or(Outcome{})});
        const int weakest_top = strongest.empty() ? 0 : summary.top_games.back().outcome.strength();
        for (const Arrival arrival : arrivals) {
            const std::optional<Outcome>& outcome = outcomes_[arrival.game()];
            if (!outcome) {
                summary.singles.push_back(arrival.game());
            } else if (outcome->strength() < weakest_top || std::ranges::count(strongest, arrival) == 0) {
                const std::uint32_t move = move_of(arrival);
                summary.moves[move].count(*outcome, summary.turn);
            }
        }
        return summary;
    }

    /// As Summary::top_games.
    std::vector<Arrival> strongest_of(std::span<const Arrival> arrivals) const {
        std::vector<Arrival> strongest;
        std::optional<Arrival> with_move;
        const auto strength = [&](Arrival arrival) { return outcomes_[arrival.game()].value_or(Outcome{}).strength(); };
        for (const Arrival arrival : arrivals) {
            if (!outcomes_[arrival.game()]) continue;
            if (arrival.next_move != no_move && (!with_move || strength(arrival) > strength(*with_move)))
                with_move = arrival;
            if (strongest.size() == most_top_games && strength(arrival) <= strength(strongest.back())) continue;
            strongest.insert(std::ranges::upper_bound(strongest, strength(arrival), std::greater{}, strength), arrival);
            if (strongest.size() > most_top_games) strongest.pop_back();
        }
        if (with_move && std::ranges::count(strongest, *with_move) == 0) strongest.push_back(*with_move);
        return strongest;
    }

    /// For a game whose steps are moves of chess. It plays on from the last call, where that is on the way.
    games::Position& position_at(Arrival arrival) {
        const DraftedGame& drafted = games_[arrival.game()];
        games::Position& position = boards_.of(*drafted.variant);
        if (std::exchange(game_on_board_, arrival.game()) != arrival.game()) {
            const std::string& fens = drafted.game->fens;
            fens.empty()
                ? position.reset()
                : require(position.set_up(unpacked<std::string_view>(fens), games::Rigour::lenient).has_value());
        }
        position.rewind(arrival.ply());
        const auto line = drafted.game->steps.of(drafted.draft->steps).first(arrival.ply());
        for (const std::uint32_t number : line.subspan(position.steps())) make(steps_[number], position);
        return position;
    }

    static void make(Step move, games::Position& position) { position.make(step::code_of(move), step::signs_of(move)); }

    static MoveTotals totals_for(Step move, games::Position& position) {
        if (move == no_move) return {};
        make(move, position);
        MoveTotals totals{.san = position.last_move(), .uci = position.last_move(games::Notation::coordinates)};
        position.undo();
        return totals;
    }

    std::span<const DraftedGame> games_;
    std::span<const Step> steps_;
    Packer& body_;
    games::Positions boards_;
    std::uint32_t game_on_board_ = UINT32_MAX;
    std::vector<std::optional<Outcome>> outcomes_;  ///< by game, close together
    std::vector<Visit> positions_;                  ///< that may be common
    Dictionary<std::uint64_t> numbers_{8000};       ///< of those
    Dictionary<Way> ways_{8000};
    std::vector<std::uint32_t> ends_of_ways_;
    std::vector<std::pair<std::uint32_t, Arrival>> frequent_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> rare_;  ///< boards and games
};

}  // namespace

void write_lists(std::span<const DraftedGame> games, std::span<const Step> steps, Segment& segment, Packer& body) {
    EarlyWriter{games, steps, body}.write(segment);
    segment.late = write_late_lists(games, body);
    for (std::size_t variant = 0; variant < segment.variants.size(); ++variant)
        segment.materials.push_back(write_materials(games, variant, body));
}

}  // namespace movetext::pipeline::index

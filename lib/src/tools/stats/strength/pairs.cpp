#include "tools/stats/strength/pairs.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace movetext::stats {
namespace {

using Order = std::vector<const MatchGame*>;

class PairFinder {
public:
    explicit PairFinder(const std::vector<MatchGame>& games) {
        for (const MatchGame& game : games) {
            if (game.round > 0) ++rounds_[game.round][index(game.side)];
        }
        rounds_hold_pairs_ =
            std::ranges::any_of(rounds_, [](const auto& round) { return round.second[0] > 0 && round.second[1] > 0; });
    }

    /// fastchess and cutechess give both games of a pair one round. Others count every game as a round.
    bool rounds_hold_pairs() const { return rounds_hold_pairs_; }

    /// Pairs neighbours. A game whose partner is missing must not take half of the next pair, which is more alike.
    std::vector<std::array<const MatchGame*, 2>> pairs_in(const Order& order, int least_likeness) const {
        std::vector<std::array<const MatchGame*, 2>> pairs;
        const auto with_next = [&](std::size_t at) {
            return at + 1 < order.size() ? likeness(*order[at], *order[at + 1]) : 0;
        };
        for (std::size_t at = 0; at < order.size(); ++at) {
            const int own = with_next(at);
            if (own < least_likeness || (with_next(at + 1) > own && with_next(at + 2) < own)) continue;
            pairs.push_back({order[at], order[at + 1]});
            ++at;
        }
        return pairs;
    }

    static constexpr int book_line = 4;  ///< so many shared moves are seldom chance

private:
    /// 0 for games that cannot be a pair, and otherwise the more, the longer they go alike.
    int likeness(const MatchGame& one, const MatchGame& other) const {
        if (one.side == other.side || one.start != other.start || (rounds_hold_pairs_ && one.round != other.round))
            return 0;
        const bool whole_round = rounds_hold_pairs_ && one.round > 0 && rounds_.at(one.round) == std::array{1, 1};
        if (one.start != 0 || whole_round) return book_line;
        if (one.first_moves.empty() && other.first_moves.empty()) return 1;
        return static_cast<int>(std::ranges::mismatch(one.first_moves, other.first_moves).in1 -
                                one.first_moves.begin());
    }

    std::map<std::size_t, std::array<int, 2>> rounds_;  ///< the games of each, by side
    bool rounds_hold_pairs_ = false;
};

}  // namespace

std::optional<Pentanomial> count_pairs(const std::vector<MatchGame>& games) {
    const PairFinder finder{games};
    // Numbered one by one and all from one opening, neighbours share nothing that would make them a pair.
    const auto is_like_first = [&](const MatchGame& game) {
        return game.round > 0 && game.start == games[0].start && game.first_moves == games[0].first_moves;
    };
    if (games.size() > 2 && !finder.rounds_hold_pairs() && std::ranges::all_of(games, is_like_first))
        return std::nullopt;
    Order order;
    for (const MatchGame& game : games) order.push_back(&game);
    auto pairs = finder.pairs_in(order, 1);
    // Games that were played at the same time stand in the order in which they ended.
    const auto try_order = [&](auto key, int least_likeness) {
        std::ranges::stable_sort(order, {}, key);
        if (auto found = finder.pairs_in(order, least_likeness);
            found.size() >= pairs.size() + (least_likeness > 1 ? 1 : 0))
            pairs = std::move(found);
    };
    try_order(&MatchGame::round, 1);
    try_order(
        [&](const MatchGame* game) {
            return std::tuple{finder.rounds_hold_pairs() ? game->round : 0, game->start,
                              std::u32string_view{game->first_moves}.substr(0, game->start != 0 ? 0 : SIZE_MAX)};
        },
        PairFinder::book_line);

    // Without rounds to show the pairs, games that merely happen to open alike must not pass for them.
    const std::size_t single = games.size() - 2 * pairs.size();
    if (single > (finder.rounds_hold_pairs() ? games.size() / 2 : 1 + games.size() / 10)) return std::nullopt;
    Pentanomial counts{};
    for (const auto& [one, other] : pairs) {
        if (one->half_points && other->half_points) ++counts[*one->half_points + *other->half_points];
    }
    return counts != Pentanomial{} ? std::optional{counts} : std::nullopt;
}

}  // namespace movetext::stats

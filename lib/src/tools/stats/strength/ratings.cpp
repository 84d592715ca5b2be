#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>
#include <unordered_map>

#include "text/strings.hpp"
#include "tools/context.hpp"
#include "tools/stats/score.hpp"
#include "tools/stats/strength/pool.hpp"
#include "tools/stats/strength/strength.hpp"

namespace movetext::stats {
namespace {

struct PoolPlayer {
    std::string name;
    std::string variant;
    Score score;
    std::vector<HeadToHead> results;  ///< against those who came earlier; see Ratings::add()
    std::size_t summed = 0;           ///< the number of results when they were last summed
    std::size_t group = SIZE_MAX;     ///< from 1
    Rating rating;

    void sum_results() {
        std::ranges::sort(results, {}, &HeadToHead::second);
        summed = 0;
        for (const HeadToHead result : results) {
            if (summed == 0 || results[summed - 1].second != result.second)
                results[summed++] = {result.first, result.second};
            results[summed - 1].wins += result.wins;
            results[summed - 1].draws += result.draws;
            results[summed - 1].losses += result.losses;
        }
        results.resize(summed);
    }

    const char* why_unrated() const {
        if (score.wins == score.games()) return "won every game";
        return score.losses == score.games() ? "lost every game" : "won or lost all games with each opponent";
    }
};

class Ratings final : public Report {
public:
    Ratings(std::uint64_t least_games, std::optional<Anchor> anchor)
        : least_games_{least_games}, anchor_{std::move(anchor)} {}

    /// Results are appended, and summed by opponent only now and then, which spares each game a search.
    void add(const GameFacts& game) override {
        constexpr std::size_t least_unsummed = 2'000;
        const auto& [white, black] = game.players;
        if (!game.is_rated() || white.empty() || black.empty() || white == black) {
            ++left_out_;
            return;
        }
        const std::array numbers{number_of(game, white), number_of(game, black)};
        for (const games::Side side : {games::Side::white, games::Side::black})
            players_[numbers[index(side)]].score.add(game, side);
        const games::Side later = numbers[0] > numbers[1] ? games::Side::white : games::Side::black;
        PoolPlayer& player = players_[numbers[index(later)]];
        HeadToHead& result = player.results.emplace_back(HeadToHead{numbers[index(later)], numbers[index(~later)]});
        ++(game.winner == Winner::draw ? result.draws : game.winner == as_winner(later) ? result.wins : result.losses);
        if (player.results.size() > 2 * player.summed + least_unsummed) player.sum_results();
    }

    Json finish() override {
        const std::size_t groups = rate_groups();
        if (groups > 1)
            warn(fmt::format("the players form {} groups, whose ratings cannot be compared with one another", groups));
        std::erase_if(players_, [&](const PoolPlayer& player) { return player.score.games() < least_games_; });
        std::ranges::sort(players_, {}, [](const PoolPlayer& player) {
            return std::tuple{player.group, -to_tenths(player.rating.elo), -*player.score.percent(),
                              std::string_view{player.name}, std::string_view{player.variant}};
        });
        Json rows = Json::array();
        for (const PoolPlayer& player : players_) {
            Json& row = rows.emplace_back(Json{{"name", player.name}, {"variant", player.variant}});
            if (player.group == SIZE_MAX) {
                row["unrated"] = player.why_unrated();
            } else {
                row.update({{"group", player.group}, {"elo", to_tenths(player.rating.elo)}});
                if (player.rating.error) row["error"] = to_tenths(*player.rating.error);
            }
            player.score.write(row);
        }
        return {{"ratings", std::move(rows)}, {"groups", groups}, {"left_out", left_out_}};
    }

    std::vector<Section> sections(Json value) const override {
        std::map<std::size_t, Json> groups;
        for (Json& row : value["ratings"]) {
            Json& rows = groups[row.value("group", SIZE_MAX)];
            row["number"] = rows.size() + 1;
            rows.push_back(std::move(row));
        }
        std::vector<Section> all;
        for (const auto& [group, rows] : groups) {
            std::vector<Column> columns = Score::columns({"Player", "name", Style::text});
            columns.push_back({"Score", "score", Style::percent});
            if (numbers_.size() > 1) columns.push_back({"Variant", "variant", Style::text});
            if (group == SIZE_MAX) {
                columns.push_back({"", "unrated", Style::text});
                all.push_back({"Without a rating", "", table_of(rows, columns)});
                continue;
            }
            columns.insert(columns.begin() + 1, {{"Elo", "elo", Style::tenths, true}, {"+/-", "error", Style::tenths}});
            columns.insert(columns.begin(), {"No", "number"});
            all.push_back({value["groups"] > 1 ? fmt::format("Group {}", group) : "", "", table_of(rows, columns)});
        }
        note_left_out(value["left_out"], "without two named players and a win or draw at the board", all);
        return all;
    }

    std::string csv(Json value) const override {
        return csv_of(value["ratings"], {"name", "variant", "group", "elo", "error", "games", "wins", "draws", "losses",
                                         "points", "score", "unrated"});
    }

private:
    std::uint32_t number_of(const GameFacts& game, const std::string& name) {
        const auto [entry, is_new] = numbers_[game.variant].try_emplace(name, players_.size());
        if (is_new) players_.push_back({name, game.variant_name()});
        return entry->second;
    }

    /// Gives the number of groups.
    std::size_t rate_groups() {
        std::vector<HeadToHead> results;
        for (PoolPlayer& player : players_) {
            player.sum_results();
            std::ranges::copy(std::exchange(player.results, {}), std::back_inserter(results));
        }
        const auto is_anchor = [&](const PoolPlayer& player) { return anchor_ && player.name == anchor_->name; };
        std::size_t number = 0;
        bool anchored = false;
        for (const Group& group : groups_of(players_.size(), results)) {
            const auto found =
                std::ranges::find_if(group.players, [&](std::uint32_t one) { return is_anchor(players_[one]); });
            const auto anchor =
                found != group.players.end() ? std::optional<std::size_t>{found - group.players.begin()} : std::nullopt;
            anchored |= anchor.has_value();
            ++number;
            const std::vector<Rating> ratings = rate(group, anchor);
            for (std::size_t place = 0; place < ratings.size(); ++place) {
                PoolPlayer& player = players_[group.players[place]];
                player.group = number;
                player.rating = {ratings[place].elo + (anchor ? anchor_->elo : 0), ratings[place].error};
            }
            if (!ratings[0].error)
                warn(fmt::format("errors are given only for groups of up to {}",
                                 text::counted(most_players_with_errors, "player")));
        }
        if (!anchor_ || anchored) return number;
        const auto player = std::ranges::find_if(players_, is_anchor);
        throw tools::UsageError{"--anchor: \"{}\" {}", anchor_->name,
                                player == players_.end()
                                    ? "is no player of a finished game"
                                    : fmt::format("{}, and so has no rating", player->why_unrated())};
    }

    std::uint64_t least_games_;
    std::optional<Anchor> anchor_;
    std::map<const games::Variant*, std::unordered_map<std::string, std::uint32_t>> numbers_;
    std::vector<PoolPlayer> players_;
    std::uint64_t left_out_ = 0;
};

}  // namespace

std::unique_ptr<Report> ratings_report(std::uint64_t least_games, std::optional<Anchor> anchor) {
    return std::make_unique<Ratings>(least_games, std::move(anchor));
}

}  // namespace movetext::stats

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

#include "tools/stats/report.hpp"
#include "tools/stats/score.hpp"

namespace movetext::stats {
namespace {

struct Career {
    Score score;
    std::optional<int> best_rating;
    MeanRating opponents;
};

class Players final : public Report {
public:
    explicit Players(std::uint64_t least_games) : least_games_{least_games} {}

    void add(const GameFacts& game) override {
        for (const games::Side side : {games::Side::white, games::Side::black}) {
            if (game.players[index(side)].empty()) continue;
            Career& career = careers_[{game.players[index(side)], game.variant_name()}];
            career.score.add(game, side);
            career.best_rating = std::max(career.best_rating, game.ratings[index(side)]);
            if (!game.forfeit) career.opponents.add(game.ratings[index(~side)]);
        }
    }

    Json finish() override {
        std::vector<const Careers::value_type*> ranked;
        for (const auto& entry : careers_) {
            if (entry.second.score.games() >= least_games_) ranked.push_back(&entry);
        }
        std::ranges::stable_sort(ranked, std::greater{}, [](const auto* entry) {
            return std::pair{entry->second.score.games(), entry->second.score.points()};
        });
        Json players = Json::array();
        for (const auto* entry : ranked) {
            const auto& [key, career] = *entry;
            Json& row = players.emplace_back(Json{{"name", key.first}, {"variant", key.second}});
            career.score.write(row);
            if (career.best_rating) row["best_rating"] = *career.best_rating;
            if (const auto mean = career.opponents.value()) row["opponent_rating"] = *mean;
        }
        return {{"players", std::move(players)}};
    }

    std::vector<Section> sections(Json value) const override {
        const Json& players = value["players"];
        std::vector<Column> columns = Score::columns({"Player", "name", Style::text});
        columns.insert(columns.end(), {{"Points", "points", Style::points},
                                       {"Score", "score", Style::percent},
                                       {"Best", "best_rating"},
                                       {"Against", "opponent_rating"}});
        if (std::ranges::any_of(players, [&](const Json& row) { return row["variant"] != players[0]["variant"]; }))
            columns.push_back({"Variant", "variant", Style::text});
        return {{.table = table_of(players, columns)}};
    }

    std::string csv(Json value) const override {
        return csv_of(value["players"], {"name", "variant", "games", "wins", "draws", "losses", "unfinished", "points",
                                         "score", "best_rating", "opponent_rating"});
    }

private:
    /// By name and variant, since ratings and points mean different things in different games.
    using Careers = std::map<std::pair<std::string, std::string>, Career>;

    std::uint64_t least_games_;
    Careers careers_;
};

}  // namespace

std::unique_ptr<Report> players_report(std::uint64_t least_games) {
    return std::make_unique<Players>(least_games);
}

}  // namespace movetext::stats

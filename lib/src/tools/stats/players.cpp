#include <algorithm>
#include <map>
#include <tuple>

#include "formats/csv.hpp"
#include "text/strings.hpp"
#include "tools/stats/events/events.hpp"
#include "tools/stats/report.hpp"
#include "tools/stats/table.hpp"

namespace movetext::stats {
namespace {

struct Career {
    Score score;
    int best_rating = 0;
    std::uint64_t opponents_ratings = 0;
    std::uint64_t rated_opponents = 0;

    /// 0 if none was rated.
    std::uint64_t mean_opponent() const {
        return rated_opponents == 0 ? 0 : (opponents_ratings + rated_opponents / 2) / rated_opponents;
    }
};

/// Ratings and points mean different things in different games, so each variant has its own record.
struct CareerKey {
    std::string player;
    std::string variant;

    bool operator<(const CareerKey& other) const {
        return std::tie(player, variant) < std::tie(other.player, other.variant);
    }
};

std::string unless_zero(std::uint64_t number) {
    return number == 0 ? "" : std::to_string(number);
}

class Players final : public Report {
public:
    explicit Players(std::uint64_t least_games) : least_games_{least_games} {}

    void add(const Sample& sample) override {
        rules_.see(sample);
        EventRules::is_in_doubt(sample) ? in_doubt_.push_back(sample) : count(sample);
    }

    void finish() override {
        for (Sample& sample : in_doubt_) {
            rules_.settle(sample);
            count(sample);
        }
    }

    void count(const Sample& sample) {
        for (const games::Side side : {games::Side::white, games::Side::black}) {
            if (sample.players[index(side)].empty()) continue;
            Career& career = careers_[{sample.players[index(side)], sample.variant_name()}];
            career.score.add(sample, side);
            career.best_rating = std::max(career.best_rating, sample.ratings[index(side)].value_or(0));
            if (const auto rating = sample.ratings[index(~side)]) {
                career.opponents_ratings += static_cast<std::uint64_t>(*rating);
                ++career.rated_opponents;
            }
        }
    }

    std::string as_text(bool color) const override {
        const auto entries = ranked();
        const auto differs = [&](const Entry* entry) { return entry->first.variant != entries[0]->first.variant; };
        const bool mixed = std::any_of(entries.begin(), entries.end(), differs);
        std::vector<Row> rows;
        for (const Entry* entry : entries) {
            const auto& [key, career] = *entry;
            const Score& score = career.score;
            rows.push_back({key.player, text::with_commas(score.games()), text::with_commas(score.wins),
                            text::with_commas(score.draws), text::with_commas(score.losses), points_text(score.points),
                            percent_text(score.percent()), unless_zero(career.best_rating),
                            unless_zero(career.mean_opponent()), mixed ? key.variant : ""});
        }
        return text_table(
            {"Player", "Games", "Won", "Drawn", "Lost", "Points", "Score", "Best", "Against", mixed ? "Variant" : ""},
            rows, "lrrrrrrrrl", color);
    }

    std::string as_json() const override {
        text::JsonOutput json;
        json.begin_object();
        json.key("players").begin_array();
        for (const Entry* entry : ranked()) {
            const auto& [key, career] = *entry;
            json.begin_object();
            json.key("name").text(key.player);
            json.key("variant").text(key.variant);
            write_score(career.score, json);
            if (career.best_rating > 0) json.key("best_rating").integer(career.best_rating);
            if (career.rated_opponents > 0) json.key("opponent_rating").count(career.mean_opponent());
            json.end_object();
        }
        json.end_array();
        json.end_object();
        return json_line(json);
    }

    std::string as_csv() const override {
        std::string out = "name,variant,games,wins,draws,losses,unfinished,points,score,best_rating,opponent_rating\n";
        for (const Entry* entry : ranked()) {
            const auto& [key, career] = *entry;
            const Score& score = career.score;
            formats::write_csv_row(
                Row{key.player, key.variant, std::to_string(score.games()), std::to_string(score.wins),
                    std::to_string(score.draws), std::to_string(score.losses), std::to_string(score.unfinished),
                    number_text(score.points), number_text(score.percent()), unless_zero(career.best_rating),
                    unless_zero(career.mean_opponent())},
                out);
        }
        return out;
    }

private:
    using Entry = std::pair<const CareerKey, Career>;

    /// By games, then points, then name.
    std::vector<const Entry*> ranked() const {
        std::vector<const Entry*> entries;
        for (const Entry& entry : careers_) {
            if (entry.second.score.games() >= least_games_) entries.push_back(&entry);
        }
        const auto merit = [](const Entry* entry) {
            return std::pair{entry->second.score.games(), entry->second.score.points};
        };
        std::stable_sort(entries.begin(), entries.end(), [&](auto* a, auto* b) { return merit(a) > merit(b); });
        return entries;
    }

    std::uint64_t least_games_;
    EventRules rules_;
    std::vector<Sample> in_doubt_;
    std::map<CareerKey, Career> careers_;
};

}  // namespace

std::unique_ptr<Report> players_report(std::uint64_t least_games) {
    return std::make_unique<Players>(least_games);
}

}  // namespace movetext::stats

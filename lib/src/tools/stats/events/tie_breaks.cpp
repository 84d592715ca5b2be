#include "tools/stats/events/tie_breaks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <tuple>

namespace movetext::stats {
namespace {

class Arbiter {
public:
    Arbiter(std::vector<Standing>& table, const Regulations& rules) : table_{table}, rules_{rules} {
        for (const Standing& standing : table) adjusted_.push_back(adjusted_score(standing));
        for (Standing& standing : table) {
            add_opponents_scores(standing);
            standing.performance = performance_of(standing);
        }
    }

    using Rows = std::span<std::size_t>;

    /// Orders rows that begin at `place`: by points or progress at step 0, and then by each tie-break.
    void rank(Rows rows, std::size_t place, std::size_t step) {
        if (rows.size() <= 1 || step > rules_.tie_breaks.size()) {
            std::ranges::sort(rows, {}, [&](std::size_t row) -> const std::string& { return table_[row].name; });
            for (const std::size_t row : rows) table_[row].place = place;
            return;
        }
        const bool direct = step > 0 && rules_.tie_breaks[step - 1] == TieBreak::direct_encounter;
        std::map<std::size_t, double> values = direct ? direct_encounter(rows) : std::map<std::size_t, double>{};
        for (const std::size_t row : direct ? Rows{} : rows) values[row] = value_at(step, table_[row]);
        std::ranges::sort(rows, std::greater{}, [&](std::size_t row) { return values[row]; });
        for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
            while (end < rows.size() && values[rows[end]] == values[rows[first]]) ++end;
            const bool again = direct && end - first < rows.size();  // among those who are still level
            rank(rows.subspan(first, end - first), place + first, again ? step : step + 1);
        }
    }

private:
    bool is_swiss() const { return rules_.pairing == Pairing::swiss; }
    double for_round(double for_game) const { return for_game * static_cast<double>(rules_.games_per_round); }
    bool is_win(const Encounter& encounter) const { return encounter.points >= for_round(rules_.points.win); }
    /// Article 15.2: where the pairings are fixed beforehand, a forfeit counts as a game.
    bool counts_as_played(const Encounter& one) const { return one.played || (!is_swiss() && !one.is_bye()); }

    /// Article 16.3: for the opponents' sake, a player who has left is given a draw in each round since.
    double adjusted_score(const Standing& standing) const {
        if (!is_swiss()) return standing.score.points();
        std::size_t last_present = 0;
        for (const Encounter& one : standing.rounds) {
            if (one.played || is_win(one)) last_present = one.round;
        }
        double score = standing.score.points();
        std::size_t rounds_away = rules_.rounds - last_present;
        for (const Encounter& one : standing.rounds) {
            if (one.round <= last_present) continue;
            score -= one.is_bye() ? one.points : 0;
            rounds_away -= one.is_bye() ? 0 : 1;  // a forfeit stays a loss
        }
        return score + static_cast<double>(rounds_away) * for_round(rules_.points.draw);
    }

    /// Buchholz and Sonneborn-Berger. By article 16.4, a round that was not played counts as a game against a
    /// stand-in who has the player's own score.
    void add_opponents_scores(Standing& standing) const {
        // Whether the player was there to play, the opponent's score, and that score times the board points.
        std::vector<std::tuple<bool, double, double>> opponents;
        const auto add = [&](double score, const Encounter& own, bool present) {
            opponents.emplace_back(present, score, score * own.board_points);
            standing.buchholz = to_thousandths(standing.buchholz + score);
            standing.sonneborn_berger = to_thousandths(standing.sonneborn_berger + score * own.points);
            standing.emgsb = to_thousandths(standing.emgsb + score * own.board_points);
        };
        const auto add_stand_in = [&](const Encounter& own) {
            const double score = standing.score.points();
            const double all_drawn = static_cast<double>(rules_.rounds) * for_round(rules_.points.draw);
            const double cap = own.is_bye() ? all_drawn : adjusted_[own.opponent];
            add(rules_.caps_stand_ins ? std::min(score, cap) : score, own, is_win(own));
        };
        for (const Encounter& one : standing.rounds) {
            if (counts_as_played(one)) {
                add(adjusted_[one.opponent], one, true);
            } else if (is_swiss()) {
                add_stand_in(one);
            }
        }
        while (is_swiss() && opponents.size() < rules_.rounds) add_stand_in({});
        if (opponents.empty()) return;
        // Article 16.5: a round that the player chose to miss is cut first.
        const auto [was_there, lowest, product] = std::ranges::min(opponents);
        standing.buchholz_cut1 = to_thousandths(standing.buchholz - lowest);
        standing.emgsb_cut1 = to_thousandths(standing.emgsb - product);
    }

    std::optional<int> performance_of(const Standing& standing) const {
        double games = 0;
        double ratings = 0;
        double score = 0;
        for (const Encounter& one : standing.games) {
            if (!one.played || one.open || table_[one.opponent].rating == 0) continue;
            ++games;
            ratings += table_[one.opponent].rating;
            score += one.game->share(one.side);
        }
        if (games == 0) return std::nullopt;
        return static_cast<int>(std::lround(ratings / games)) + rating_difference(std::lround(100 * score / games));
    }

    double value_at(std::size_t step, const Standing& standing) const {
        if (step == 0) return rules_.pairing == Pairing::knock_out ? standing.progress : standing.score.points();
        switch (rules_.tie_breaks[step - 1]) {
            case TieBreak::buchholz: return standing.buchholz;
            case TieBreak::buchholz_cut1: return standing.buchholz_cut1;
            case TieBreak::sonneborn_berger: return standing.sonneborn_berger;
            case TieBreak::wins: return static_cast<double>(standing.score.wins);
            case TieBreak::play_off: return -static_cast<double>(standing.play_off_place);
            case TieBreak::board_points: return standing.board_points;
            case TieBreak::emgsb: return standing.emgsb;
            case TieBreak::emgsb_cut1: return standing.emgsb_cut1;
            default: return standing.performance.value_or(0);
        }
    }

    /// Article 6: the points that tied players took from one another. If not all have met, players go ahead one by
    /// one for as long as no missing game could have changed that, and the rest are level.
    std::map<std::size_t, double> direct_encounter(Rows rows) const {
        const std::set<std::size_t> tied{rows.begin(), rows.end()};
        std::map<std::size_t, double> points;
        std::map<std::size_t, double> possible;
        for (const std::size_t row : rows) {
            std::map<std::size_t, std::vector<double>> results;
            for (const Encounter& game : table_[row].rounds) {
                if (!game.open && counts_as_played(game) && tied.contains(game.opponent))
                    results[game.opponent].push_back(game.points);
            }
            double sum = 0;
            for (const auto& [opponent, games] : results)
                sum += std::accumulate(games.begin(), games.end(), 0.0) / static_cast<double>(games.size());
            points[row] = to_thousandths(sum);
            possible[row] =
                points[row] + static_cast<double>(rows.size() - 1 - results.size()) * for_round(rules_.points.win);
        }
        if (points == possible || !is_swiss()) return points;
        std::ranges::sort(rows, std::greater{}, [&](std::size_t row) { return points[row]; });
        const auto is_out_of_reach = [&](Rows some) {
            return std::ranges::all_of(some.subspan(1),
                                       [&](std::size_t row) { return possible[row] < points[some[0]]; });
        };
        while (!rows.empty() && is_out_of_reach(rows)) rows = rows.subspan(1);
        for (const std::size_t row : rows) points[row] = -1;
        return points;
    }

    std::vector<Standing>& table_;
    const Regulations& rules_;
    std::vector<double> adjusted_;
};

}  // namespace

std::vector<std::size_t> break_ties(std::vector<Standing>& table, const Regulations& regulations) {
    std::vector<std::size_t> rows(table.size());
    std::iota(rows.begin(), rows.end(), 0);
    Arbiter{table, regulations}.rank(rows, 1, 0);
    return rows;
}

}  // namespace movetext::stats

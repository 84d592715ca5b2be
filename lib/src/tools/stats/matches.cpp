#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "tools/stats/report.hpp"
#include "tools/stats/score.hpp"

namespace movetext::stats {
namespace {

/// How many pairs of games gave the first player 0, ½, 1, 1½ and 2 points.
using Pentanomial = std::array<std::uint64_t, 5>;

struct MatchGame {
    games::Side side;  ///< of the first player
    std::optional<std::size_t> half_points;
    std::size_t round;
    std::uint64_t opening;
};

/// Nothing unless the games come in pairs, one behind the other, with one opening and the colours reversed.
std::optional<Pentanomial> count_pairs(const std::vector<MatchGame>& games) {
    Pentanomial counts{};
    for (std::size_t i = 0; i + 1 < games.size(); i += 2) {
        const MatchGame& one = games[i];
        const MatchGame& other = games[i + 1];
        if (one.side == other.side || one.opening != other.opening) return std::nullopt;
        if (one.half_points && other.half_points) ++counts[*one.half_points + *other.half_points];
    }
    return counts != Pentanomial{} ? std::optional{counts} : std::nullopt;
}

struct Match {
    std::string first;
    std::string second;
    Score score;
    std::vector<MatchGame> games;

    /// Games that were played at the same time may stand in the order in which they ended.
    std::optional<Pentanomial> pentanomial() const {
        std::vector<MatchGame> by_round = games;
        std::ranges::stable_sort(by_round, {}, &MatchGame::round);
        const auto counts = count_pairs(by_round);
        return counts ? counts : count_pairs(games);
    }
};

/// An Elo difference is left out where it is infinite.
void write_strength(const Score& score, Json& match) {
    constexpr double errors_in_95_percent = 1.959964;
    const auto write_elo = [&](const char* key, double mean) {
        if (mean > 0 && mean < 1) match[key] = to_thousandths(-400 * std::log10(1 / mean - 1));
    };
    const auto wins = static_cast<double>(score.wins);
    const auto losses = static_cast<double>(score.losses);
    if (const auto games = static_cast<double>(score.finished()); games > 0) {
        const double mean = 0.5 + (wins - losses) / (2 * games);
        const double variance = (wins + losses) / (4 * games) - (mean - 0.5) * (mean - 0.5);
        const double margin = errors_in_95_percent * std::sqrt(std::max(variance, 0.0) / games);
        write_elo("elo", mean);
        write_elo("elo_low", mean - margin);
        write_elo("elo_high", mean + margin);
    }
    match["los"] = to_thousandths(50 + 50 * std::erf((wins - losses) / std::sqrt(2 * std::max(wins + losses, 1.0))));
}

/// As cutechess prints them.
std::vector<std::string> match_lines(const Json& match) {
    const auto cell = [&](const char* key) { return cell_text(match[key], Style::plain); };
    const auto number = [&](const char* key) { return match[key].get<double>(); };
    std::vector lines{fmt::format("Score of {} vs {}: {} - {} - {}", cell("first"), cell("second"), cell("wins"),
                                  cell("losses"), cell("draws"))};
    const double finished = number("games") - number("unfinished");
    if (finished == 0) return lines;
    lines[0] += fmt::format(" [{:.3f}] {}", number("score") / 100, finished);
    const bool bounded = match.contains("elo_low") && match.contains("elo_high");
    const double elo = match.value("elo", number("wins") > 0 ? HUGE_VAL : -HUGE_VAL);
    lines.push_back(fmt::format("Elo difference: {:.1f} +/- {:.1f}, LOS: {:.1f} %, DrawRatio: {:.1f} %", elo,
                                bounded ? (number("elo_high") - number("elo_low")) / 2 : HUGE_VAL, number("los"),
                                100 * number("draws") / finished));
    if (match.contains("pentanomial"))
        lines.push_back(fmt::format("Ptnml(0-2): [{}]", fmt::join(match["pentanomial"].get<Pentanomial>(), ", ")));
    return lines;
}

class Matches final : public Report {
public:
    explicit Matches(std::uint64_t least_games) : least_games_{least_games} {}

    void add(const GameFacts& game) override {
        const auto& [white, black] = game.players;
        if (white.empty() || black.empty() || white == black) {
            ++left_out_;
            return;
        }
        const auto [entry, is_new] = indexes_.try_emplace(std::minmax(white, black), matches_.size());
        if (is_new) matches_.push_back({white, black});
        Match& match = matches_[entry->second];
        const games::Side side = white == match.first ? games::Side::white : games::Side::black;
        const Score before = match.score;
        match.score.add(game, side);
        MatchGame& played = match.games.emplace_back(MatchGame{side, std::nullopt, game.round, game.beginning});
        if (game.winner != Winner::open)
            played.half_points = 2 * (match.score.wins - before.wins) + match.score.draws - before.draws;
    }

    Json finish() override {
        Json rows = Json::array();
        for (const Match& match : matches_) {
            if (match.score.games() < least_games_) continue;
            Json& row = rows.emplace_back(Json{{"first", match.first}, {"second", match.second}});
            match.score.write(row);
            write_strength(match.score, row);
            if (const auto pairs = match.pentanomial()) row["pentanomial"] = *pairs;
        }
        return {{"matches", std::move(rows)}, {"left_out", left_out_}};
    }

    std::vector<Section> sections(Json value) const override {
        std::vector<Section> all;
        for (const Json& match : value["matches"]) all.push_back({.notes = match_lines(match)});
        note_left_out(value["left_out"], "without two named players", all);
        return all;
    }

    std::string csv(Json value) const override {
        return csv_of(value["matches"],
                      {"first", "second", "wins", "draws", "losses", "elo", "elo_low", "elo_high", "los"});
    }

private:
    std::uint64_t least_games_;
    std::map<std::pair<std::string, std::string>, std::size_t> indexes_;
    std::vector<Match> matches_;  ///< as they first appear
    std::uint64_t left_out_ = 0;
};

}  // namespace

std::unique_ptr<Report> match_report(std::uint64_t least_games) {
    return std::make_unique<Matches>(least_games);
}

}  // namespace movetext::stats

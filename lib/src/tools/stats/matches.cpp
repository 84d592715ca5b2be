#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "formats/csv.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/stats/report.hpp"
#include "tools/stats/table.hpp"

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

/// An Elo difference is missing where it is infinite.
struct Strength {
    std::optional<double> elo;
    std::optional<double> low;
    std::optional<double> high;
    double superiority = 50;  ///< in percent
    double draws = 0;         ///< likewise

    explicit Strength(const Score& score) {
        constexpr double errors_in_95_percent = 1.959964;
        const auto wins = static_cast<double>(score.wins);
        const auto losses = static_cast<double>(score.losses);
        const double games = wins + losses + static_cast<double>(score.draws);
        if (games == 0) return;
        draws = 100 * static_cast<double>(score.draws) / games;
        const double mean = 0.5 + (wins - losses) / (2 * games);
        const double variance = (wins + losses) / (4 * games) - (mean - 0.5) * (mean - 0.5);
        const double margin = errors_in_95_percent * std::sqrt(std::max(variance, 0.0) / games);
        elo = elo_of(mean);
        low = elo_of(mean - margin);
        high = elo_of(mean + margin);
        if (wins + losses > 0)
            superiority = rounded(50 + 50 * std::erf((wins - losses) / std::sqrt(2 * (wins + losses))));
    }

    static double rounded(double number) { return std::round(number * 1000) / 1000 + 0.0; }
    static std::optional<double> elo_of(double score) {
        return score > 0 && score < 1 ? std::optional{rounded(-400 * std::log10(1 / score - 1))} : std::nullopt;
    }
};

std::string match_text(const Match& match) {
    const Score& score = match.score;
    const Strength strength{score};
    std::string words = fmt::format("Score of {} vs {}: {} - {} - {}", text::printable(match.first),
                                    text::printable(match.second), score.wins, score.losses, score.draws);
    const std::uint64_t finished = score.games() - score.unfinished;
    if (finished == 0) return words + "\n";
    const std::string infinite = score.wins > 0 ? "inf" : "-inf";
    words += fmt::format(
        " [{:.3f}] {}\nElo difference: {} +/- {}, LOS: {:.1f} %, DrawRatio: {:.1f} %\n",
        score.percent().value_or(0) / 100, finished, strength.elo ? fmt::format("{:.1f}", *strength.elo) : infinite,
        strength.low && strength.high ? fmt::format("{:.1f}", (*strength.high - *strength.low) / 2) : "inf",
        strength.superiority, strength.draws);
    if (const auto pairs = match.pentanomial()) {
        const auto& [none, half, one, one_and_half, two] = *pairs;
        words += fmt::format("Ptnml(0-2): [{}, {}, {}, {}, {}]\n", none, half, one, one_and_half, two);
    }
    return words;
}

void write_match(const Match& match, text::JsonOutput& json) {
    const Strength strength{match.score};
    json.begin_object();
    json.key("first").text(match.first);
    json.key("second").text(match.second);
    write_score(match.score, json);
    if (strength.elo) json.key("elo").real(*strength.elo);
    if (strength.low) json.key("elo_low").real(*strength.low);
    if (strength.high) json.key("elo_high").real(*strength.high);
    json.key("los").real(strength.superiority);
    if (const auto pairs = match.pentanomial()) {
        json.key("pentanomial").begin_array();
        for (const std::uint64_t count : *pairs) json.count(count);
        json.end_array();
    }
    json.end_object();
}

class Matches final : public Report {
public:
    explicit Matches(std::uint64_t least_games) : least_games_{least_games} {}

    void add(const Sample& sample) override {
        const auto& [white, black] = sample.players;
        if (white.empty() || black.empty() || white == black) {
            ++left_out_;
            return;
        }
        const auto [entry, is_new] = indexes_.try_emplace(std::minmax(white, black), matches_.size());
        if (is_new) matches_.push_back({white, black});
        Match& match = matches_[entry->second];
        const games::Side side = white == match.first ? games::Side::white : games::Side::black;
        const Score before = match.score;
        match.score.add(sample, side);
        MatchGame& game = match.games.emplace_back(MatchGame{side, std::nullopt, sample.round, sample.beginning});
        if (sample.winner != Winner::open)
            game.half_points = 2 * (match.score.wins - before.wins) + match.score.draws - before.draws;
    }

    void finish() override {
        std::erase_if(matches_, [&](const Match& match) { return match.score.games() < least_games_; });
    }

    std::string as_text(bool /*color*/) const override {
        std::vector<std::string> parts;
        parts.reserve(matches_.size() + 1);
        for (const Match& match : matches_) parts.push_back(match_text(match));
        return joined_sections(std::move(parts), left_out_);
    }

    std::string as_json() const override {
        text::JsonOutput json;
        json.begin_object();
        json.key("matches").begin_array();
        for (const Match& match : matches_) write_match(match, json);
        json.end_array();
        json.key("left_out").count(left_out_);
        json.end_object();
        return json_line(json);
    }

    std::string as_csv() const override {
        std::string out = "first,second,wins,draws,losses,elo,elo_low,elo_high,los\n";
        for (const auto& [first, second, score, games] : matches_) {
            const Strength strength{score};
            formats::write_csv_row(
                Row{first, second, std::to_string(score.wins), std::to_string(score.draws),
                    std::to_string(score.losses), number_text(strength.elo), number_text(strength.low),
                    number_text(strength.high), number_text(strength.superiority)},
                out);
        }
        return out;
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

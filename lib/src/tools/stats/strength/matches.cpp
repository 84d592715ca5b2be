#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "text/strings.hpp"
#include "tools/stats/score.hpp"
#include "tools/stats/strength/pairs.hpp"
#include "tools/stats/strength/strength.hpp"
#include "tools/stats/strength/trials.hpp"

namespace movetext::stats {
namespace {

/// What the report needs of a game, beside its GameFacts.
struct MatchDetail {
    std::string termination;
    std::size_t start = 0;  ///< this and the moves are as in MatchGame
    std::u32string first_moves;
};

struct Match {
    std::string first;
    std::string second;
    Score score;
    std::uint64_t both_lost = 0;
    std::vector<MatchGame> games;
    std::map<std::string, Score> terminations;
};

void write_elo(const char* key, double score, Json& row) {
    if (const auto elo = elo_of(score)) row[key] = to_thousandths(*elo);
}

void write_test(const Trials& trials, Sprt sprt, Json& row) {
    constexpr double error_rate = 0.05;
    const double bound = std::log((1 - error_rate) / error_rate);
    const double llr = trials.count() > 0 ? trials.log_likelihood_ratio(sprt.elo0, sprt.elo1) : 0;
    row.update({{"elo0", sprt.elo0},
                {"elo1", sprt.elo1},
                {"llr", to_thousandths(llr)},
                {"llr_low", to_thousandths(-bound)},
                {"llr_high", to_thousandths(bound)},
                {"verdict", llr >= bound    ? "H1"
                            : llr <= -bound ? "H0"
                                            : "continue"}});
}

void write_strength(const Match& match, const std::optional<Sprt>& sprt, Json& row) {
    std::array<std::uint64_t, 3> results{};
    for (const MatchGame& game : match.games) {
        if (game.half_points) ++results[*game.half_points];
    }
    const Trials games{results};
    const auto pentanomial = count_pairs(match.games);
    const Trials trials = pentanomial ? Trials{*pentanomial} : games;
    // Pairs that all ended alike give no measure of chance.
    const bool by_pairs = pentanomial && trials.standard_error() > 0;
    if (games.count() > 0) {
        const Trials& spread = by_pairs ? trials : games;
        const double margin = errors_in_95_percent * spread.standard_error();
        write_elo("elo", games.mean(), row);
        write_elo("elo_low", std::min(spread.mean() - margin, games.mean()), row);
        write_elo("elo_high", std::max(spread.mean() + margin, games.mean()), row);
    }
    const auto wins = static_cast<double>(results[2]);
    const auto losses = static_cast<double>(results[0]);
    const double lead = by_pairs ? (trials.mean() - 0.5) / trials.standard_error()
                                 : (wins - losses) / std::sqrt(std::max(wins + losses, 1.0));
    row["los"] = to_thousandths(50 + 50 * std::erf(lead / std::numbers::sqrt2));
    if (pentanomial) row["pentanomial"] = *pentanomial;
    if (by_pairs) row["normalized_elo"] = to_thousandths(trials.normalized_elo());
    if (sprt) write_test(trials, *sprt, row);
}

/// As cutechess and fastchess print them.
std::vector<std::string> match_lines(const Json& match) {
    const auto cell = [&](const std::string& key) { return cell_text(match[key], Style::plain); };
    const auto number = [&](const char* key) { return match[key].get<double>(); };
    std::vector lines{fmt::format("Score of {} vs {}: {} - {} - {}", cell("first"), cell("second"), cell("wins"),
                                  cell("losses"), cell("draws"))};
    if (const double finished = number("wins") + number("draws") + number("losses"); finished > 0) {
        lines[0] += fmt::format(" [{:.3f}] {}", number("score") / 100, finished);
        const bool bounded = match.contains("elo_low") && match.contains("elo_high");
        const double elo = match.value("elo", number("los") == 50 ? NAN : std::copysign(HUGE_VAL, number("los") - 50));
        lines.push_back(fmt::format("Elo difference: {:.1f} +/- {:.1f}, LOS: {:.1f} %, DrawRatio: {:.1f} %", elo,
                                    bounded ? (number("elo_high") - number("elo_low")) / 2 : HUGE_VAL, number("los"),
                                    100 * number("draws") / finished));
    }
    if (match.contains("pentanomial"))
        lines.push_back(fmt::format("Ptnml(0-2): [{}]", fmt::join(match["pentanomial"].get<Pentanomial>(), ", ")));
    if (match.contains("normalized_elo"))
        lines.push_back(fmt::format("Normalized Elo: {:.1f}", number("normalized_elo")));
    if (match.contains("llr")) {
        lines.push_back(
            fmt::format("LLR: {:.2f} ({:.2f}, {:.2f}) [{:.2f}, {:.2f}], {}", number("llr"), number("llr_low"),
                        number("llr_high"), number("elo0"), number("elo1"),
                        match["verdict"] == "continue" ? "no verdict yet" : cell("verdict") + " is accepted"));
    }
    if (match.contains("both_lost"))
        lines.push_back(text::counted(match["both_lost"], "game") + " won by neither and not drawn");
    for (const auto& [name, count] : match["terminations"].items()) {
        const Json& lost = match["losses_by_termination"][name];
        lines.push_back(fmt::format("Termination {}: {}; {} lost {}, {} lost {}", name, text::counted(count, "game"),
                                    cell("first"), lost[0].dump(), cell("second"), lost[1].dump()));
    }
    return lines;
}

class Matches final : public Report {
public:
    Matches(std::uint64_t least_games, std::optional<Sprt> sprt) : least_games_{least_games}, sprt_{sprt} {}

    std::optional<GameFacts> facts_of(const query::Subject& subject, games::Side /*seat*/) const override {
        constexpr std::size_t longest_book_line = 20;
        const record::Game& game = subject.game;
        MatchDetail detail{std::string{game.known_tag("Termination")},
                           game.start_fen.empty() ? 0 : std::hash<std::string_view>{}(game.start_fen)};
        detail.first_moves.reserve(std::min(longest_book_line, game.plies));
        for (const record::Move move : game.main_line().moves()) {
            if (detail.first_moves.size() == longest_book_line) break;
            detail.first_moves += static_cast<char32_t>(move.code());
        }
        GameFacts facts = GameFacts::of(game);
        facts.detail = std::move(detail);
        return facts;
    }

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
        const auto& [termination, start, first_moves] = std::any_cast<const MatchDetail&>(game.detail);
        match.games.push_back({side, game.half_points(side), game.round, start, first_moves});
        if (game.winner == Winner::neither) {
            ++match.both_lost;
            return;
        }
        match.score.add(game, side);
        if (!termination.empty()) match.terminations[termination].add(game, side);
    }

    Json finish() override {
        Json rows = Json::array();
        for (const Match& match : matches_) {
            if (match.games.size() < least_games_) continue;
            Json& row = rows.emplace_back(Json{{"first", match.first}, {"second", match.second}});
            match.score.write(row);
            row["games"] = match.games.size();
            if (match.both_lost > 0) row["both_lost"] = match.both_lost;
            write_strength(match, sprt_, row);
            std::map<std::string, std::uint64_t> counts;
            std::map<std::string, std::array<std::uint64_t, 2>> losses;
            for (const auto& [name, score] : match.terminations) {
                counts[name] = score.games();
                losses[name] = {score.losses, score.wins};
            }
            row.update({{"terminations", counts}, {"losses_by_termination", losses}});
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
        Row keys{"first", "second", "wins", "draws", "losses", "elo", "elo_low", "elo_high", "los", "normalized_elo"};
        if (sprt_) keys.insert(keys.end(), {"llr", "llr_low", "llr_high", "verdict"});
        return csv_of(value["matches"], keys);
    }

private:
    std::uint64_t least_games_;
    std::optional<Sprt> sprt_;
    std::map<std::pair<std::string, std::string>, std::size_t> indexes_;
    std::vector<Match> matches_;  ///< as they first appear
    std::uint64_t left_out_ = 0;
};

}  // namespace

std::unique_ptr<Report> match_report(std::uint64_t least_games, std::optional<Sprt> sprt) {
    return std::make_unique<Matches>(least_games, sprt);
}

}  // namespace movetext::stats

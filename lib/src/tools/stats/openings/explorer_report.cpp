#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "formats/csv.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/stats/openings/explorer.hpp"
#include "tools/stats/table.hpp"

namespace movetext::stats {
namespace {

/// As PGN writes it, with question marks for what is not known.
std::string period_text(query::Period date) {
    const auto part = [&](int unit) {
        return date.first / unit == date.last / unit ? fmt::format("{:02}", date.first / unit % 100) : "??";
    };
    return fmt::format("{}{}.{}.{}", part(1'000'000), part(10'000), part(100), part(1));
}

/// The games that went on with one move, or all that reached the position.
struct Continuation {
    std::string san;
    std::string uci;
    Score score;  ///< of the side that was to move
    std::array<std::uint64_t, 2> wins{};
    std::uint64_t rated = 0;
    std::uint64_t rating_sum = 0;
    std::optional<query::Period> last_played;

    void count(const Sample& sample) {
        score.add(sample, sample.visit->turn);
        if (sample.winner <= Winner::black) ++wins[static_cast<std::size_t>(sample.winner)];
        if (const auto rating = sample.ratings[index(sample.visit->turn)]) {
            ++rated;
            rating_sum += static_cast<std::uint64_t>(*rating);
        }
        if (sample.date && (!last_played || sample.date->first > last_played->first)) last_played = sample.date;
    }

    std::uint64_t rating() const { return (rating_sum + rated / 2) / rated; }

    Row cells(std::string (*number)(std::uint64_t), std::string score_text) const {
        return {san,
                number(score.games()),
                number(wins[0]),
                number(score.draws),
                number(wins[1]),
                std::move(score_text),
                rated > 0 ? std::to_string(rating()) : "",
                last_played ? period_text(*last_played) : ""};
    }

    void write_counts(text::JsonOutput& json) const {
        json.key("games").count(score.games());
        json.key("white").count(wins[0]);
        json.key("draws").count(score.draws);
        json.key("black").count(wins[1]);
        if (const auto percent = score.percent()) json.key("score").real(*percent);
        if (rated > 0) json.key("rating").count(rating());
        if (last_played) json.key("last_played").text(period_text(*last_played));
    }

    /// White's wins, the draws and Black's wins, from the left.
    std::string results_bar() const {
        constexpr std::uint64_t width = 20;
        const std::uint64_t finished = wins[0] + score.draws + wins[1];
        std::string drawn;
        for (std::uint64_t cell = 0; finished > 0 && cell < width; ++cell) {
            const std::uint64_t game = (2 * cell + 1) * finished / (2 * width);
            drawn += game < wins[0] ? "█" : game < wins[0] + score.draws ? "▒" : "░";
        }
        return drawn;
    }
};

struct TopGame {
    int strength = 0;  ///< the sum of both ratings
    Sample sample;
    std::string file;
};

/// What the games of one variant did.
struct Exploration {
    static constexpr std::size_t most_top_games = 5;

    Continuation all{"All games"};
    std::vector<Continuation> moves;
    std::vector<TopGame> top_games;

    void add(const Sample& sample) {
        const Sample::Visit& visit = *sample.visit;
        all.count(sample);
        if (!visit.san.empty()) {
            const auto found = std::ranges::find(moves, visit.san, &Continuation::san);
            (found != moves.end() ? *found : moves.emplace_back(Continuation{visit.san, visit.uci})).count(sample);
        }
        const int strength = sample.ratings[0].value_or(0) + sample.ratings[1].value_or(0);
        const auto weaker =
            std::ranges::find_if(top_games, [&](const TopGame& game) { return game.strength < strength; });
        if (weaker == top_games.end() && top_games.size() == most_top_games) return;
        top_games.insert(weaker, {strength, sample, std::string{visit.file}});
        if (top_games.size() > most_top_games) top_games.pop_back();
    }
};

class Explorer final : public Report {
public:
    explicit Explorer(std::uint64_t least_games) : least_games_{least_games} {}

    void add(const Sample& sample) override { by_variant_[sample.variant->name].add(sample); }

    /// Games under other rules are not mixed in: the commonest variant is shown.
    void finish() override {
        for (auto& [name, exploration] : by_variant_) {
            left_out_ += exploration.all.score.games();
            if (exploration.all.score.games() > shown_.all.score.games()) shown_ = std::move(exploration);
        }
        left_out_ -= shown_.all.score.games();
        std::erase_if(shown_.moves, [&](const Continuation& move) { return move.score.games() < least_games_; });
        std::ranges::sort(shown_.moves, {}, [](const Continuation& move) {
            return std::pair{~move.score.games(), move.san};
        });
    }

    std::string as_text(bool color) const override {
        if (shown_.top_games.empty()) return "0 games\n";
        const Sample& any = shown_.top_games.front().sample;
        const auto& sides = any.variant->side_names;
        std::vector<Row> rows;
        const auto add_row = [&](const Continuation& move) {
            rows.push_back(move.cells(text::with_commas, percent_text(move.score.percent())));
            rows.back().push_back(move.results_bar());
        };
        add_row(shown_.all);
        std::ranges::for_each(shown_.moves, add_row);
        const Row heading{any.variant->name, "Games",      sides[0],
                          "Drawn",           sides[1],     "For " + any.variant->side_name(any.visit->turn),
                          "Rating",          "Last played"};
        std::string report =
            text_table(heading, rows, "lrrrrrrll", color) + "\n" +
            text_table({"Top games", "", "Result", "Move", "Date", "Game"}, top_rows(), "llllll", color);
        if (left_out_ > 0) report += fmt::format("Left out: {} under other rules\n", text::counted(left_out_, "game"));
        return report;
    }

    std::string as_json() const override {
        text::JsonOutput json;
        json.begin_object();
        if (!shown_.top_games.empty()) json.key("variant").text(shown_.top_games.front().sample.variant->name);
        shown_.all.write_counts(json);
        json.key("moves").begin_array();
        for (const Continuation& move : shown_.moves) {
            json.begin_object();
            json.key("san").text(move.san);
            json.key("uci").text(move.uci);
            move.write_counts(json);
            json.end_object();
        }
        json.end_array();
        json.key("top_games").begin_array();
        for (const TopGame& game : shown_.top_games) write_top_game(game, json);
        json.end_array();
        json.key("left_out").count(left_out_);
        json.end_object();
        return json_line(json);
    }

    std::string as_csv() const override {
        std::string out = "san,uci,games,white,draws,black,score,rating,last_played\n";
        for (const Continuation& move : shown_.moves) {
            Row row = move.cells([](std::uint64_t count) { return std::to_string(count); },
                                 number_text(move.score.percent()));
            row.insert(row.begin() + 1, move.uci);
            formats::write_csv_row(row, out);
        }
        return out;
    }

private:
    std::vector<Row> top_rows() const {
        std::vector<Row> rows;
        for (const TopGame& game : shown_.top_games) {
            const Sample& sample = game.sample;
            const auto player = [&](std::size_t side) {
                const std::string name = sample.players[side].empty() ? "?" : sample.players[side];
                return sample.ratings[side] ? fmt::format("{} ({})", name, *sample.ratings[side]) : name;
            };
            rows.push_back({player(0), player(1), sample.result, sample.visit->san,
                            sample.date ? period_text(*sample.date) : "",
                            fmt::format("{} of {}", sample.visit->game, game.file)});
        }
        return rows;
    }

    static void write_top_game(const TopGame& game, text::JsonOutput& json) {
        const Sample& sample = game.sample;
        json.begin_object();
        json.key("file").text(text::as_utf8(game.file));
        json.key("game").count(sample.visit->game);
        json.key("white").text(sample.players[0]);
        json.key("black").text(sample.players[1]);
        if (sample.ratings[0]) json.key("white_rating").integer(*sample.ratings[0]);
        if (sample.ratings[1]) json.key("black_rating").integer(*sample.ratings[1]);
        json.key("result").text(sample.result);
        if (!sample.event.empty()) json.key("event").text(sample.event);
        if (sample.date) json.key("date").text(period_text(*sample.date));
        if (!sample.visit->san.empty()) json.key("san").text(sample.visit->san);
        json.end_object();
    }

    std::uint64_t least_games_;
    std::map<std::string, Exploration> by_variant_;
    Exploration shown_;
    std::uint64_t left_out_ = 0;
};

}  // namespace

std::unique_ptr<Report> explorer_report(std::uint64_t least_games) {
    return std::make_unique<Explorer>(least_games);
}

}  // namespace movetext::stats

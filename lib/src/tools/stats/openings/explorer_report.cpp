#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/stats/openings/explorer.hpp"
#include "tools/stats/score.hpp"

namespace movetext::stats {
namespace {

/// The games that went on with one move, or all that reached the position.
struct Continuation {
    std::string san;
    std::string uci;
    LineScore results;  ///< for the side that was to move, as is the rating
    MeanRating rating;
    std::optional<query::Period> last_played;

    std::uint64_t games() const { return results.score.games(); }

    void count(const GameFacts& game) {
        results.add(game, game.visit->turn);
        rating.add(game.ratings[index(game.visit->turn)]);
        if (game.date) played_on(*game.date);
    }

    void count(const pipeline::index::MoveTotals& totals, games::Side turn) {
        const auto [white, black, draws, others] = totals.results;
        results.wins[0] += white;
        results.wins[1] += black;
        results.score.wins += turn == games::Side::white ? white : black;
        results.score.losses += turn == games::Side::white ? black : white;
        results.score.draws += draws;
        results.score.unfinished += others;
        rating.add(MeanRating{totals.rating_sum, totals.rated});
        if (totals.last_played.first != 0) played_on(totals.last_played);
    }

    void played_on(query::Period date) {
        if (!last_played || pipeline::index::is_later(date, *last_played)) last_played = date;
    }

    void write(Json& object) const {
        results.write(object);
        if (const auto mean = rating.value()) object["rating"] = *mean;
        if (last_played) object["last_played"] = period_text(*last_played);
    }
};

/// White's wins, the draws and Black's wins, from the left.
std::string results_bar(std::uint64_t white, std::uint64_t draws, std::uint64_t black) {
    constexpr std::uint64_t width = 20;
    const std::uint64_t finished = white + draws + black;
    std::string drawn;
    for (std::uint64_t cell = 0; finished > 0 && cell < width; ++cell) {
        const std::uint64_t game = (2 * cell + 1) * finished / (2 * width);
        drawn += game < white ? "█" : game < white + draws ? "▒" : "░";
    }
    return drawn;
}

Json top_game_value(const GameFacts& game) {
    Json value{{"file", text::as_utf8(game.visit->file)},
               {"game", game.visit->game},
               {"white", game.players[0]},
               {"black", game.players[1]}};
    if (game.ratings[0]) value["white_rating"] = *game.ratings[0];
    if (game.ratings[1]) value["black_rating"] = *game.ratings[1];
    value["result"] = game.result;
    if (!game.event.empty()) value["event"] = game.event;
    if (game.date) value["date"] = period_text(*game.date);
    if (!game.visit->san.empty()) value["san"] = game.visit->san;
    return value;
}

Table top_games_table(Json& games) {
    for (Json& game : games) {
        for (const std::string side : {"white", "black"}) {
            const std::string name = game.value(side, "").empty() ? "?" : game.value(side, "");
            const int rating = game.value(side + "_rating", 0);
            game[side] = rating > 0 ? fmt::format("{} ({})", name, rating) : name;
        }
        game["game"] = game["game"].dump() + " of " + game.value("file", "");
    }
    constexpr Style text = Style::text;
    return table_of(games, {{"Top games", "white", text},
                            {"", "black", text},
                            {"Result", "result", text},
                            {"Move", "san", text},
                            {"Date", "date", text},
                            {"Game", "game", text}});
}

/// What the games of one variant did.
struct Exploration {
    const games::Variant* variant = nullptr;
    games::Side turn = games::Side::white;
    Continuation all;
    std::vector<Continuation> moves;
    std::multimap<int, Json, std::greater<>> top_games;  ///< by the sum of both ratings

    Continuation& continuation(const std::string& san, const std::string& uci) {
        const auto found = std::ranges::find(moves, san, &Continuation::san);
        return found != moves.end() ? *found : moves.emplace_back(Continuation{san, uci});
    }

    void add(const pipeline::index::PositionTotals& totals) {
        variant = totals.variant;
        turn = totals.turn;
        for (const pipeline::index::MoveTotals& move : totals.moves) {
            all.count(move, turn);
            if (!move.san.empty()) continuation(move.san, move.uci).count(move, turn);
        }
    }

    void add(const GameFacts& game) {
        using pipeline::index::most_top_games;
        const GameFacts::Visit& visit = *game.visit;
        variant = game.variant;
        turn = visit.turn;
        all.count(game);
        if (!visit.san.empty()) continuation(visit.san, visit.uci).count(game);
        for (const auto& [san, uci] : visit.alternatives) continuation(san, uci).count(game);
        const int strength = game.ratings[0].value_or(0) + game.ratings[1].value_or(0);
        if (top_games.size() == most_top_games && strength <= top_games.rbegin()->first) return;
        top_games.emplace(strength, top_game_value(game));
        if (top_games.size() > most_top_games) top_games.erase(std::prev(top_games.end()));
    }
};

class Explorer final : public Report {
public:
    Explorer(const tools::Context& context, const tools::StatsOptions& options)
        : options_{options}, position_{context, options} {}

    std::optional<GameFacts> facts_of(const query::Subject& subject, games::Side /*seat*/) const override {
        auto visit = position_.visit_of(subject);
        if (!visit) return std::nullopt;
        GameFacts facts = GameFacts::of(subject.game);
        facts.visit = std::move(visit);
        return facts;
    }

    void narrow(pipeline::index::Question& question) const override {
        // An index sums up everyone's games, and spells their moves in the standard way.
        if (!options_.player.empty() || !options_.notation.empty()) return;
        question.detail = pipeline::index::Detail::tags;
        question.explored = [this](const games::Variant& variant) -> auto& {
            return position_.search_in(variant);
        };
    }

    void add(const GameFacts& game) override { by_variant_[game.variant->name].add(game); }
    void add_totals(const pipeline::index::PositionTotals& totals) override {
        by_variant_[totals.variant->name].add(totals);
    }

    /// Games under other rules are not mixed in: the commonest variant is shown.
    Json finish() override {
        std::uint64_t games = 0;
        for (auto& [name, exploration] : by_variant_) {
            games += exploration.all.games();
            if (exploration.all.games() > shown_.all.games()) shown_ = std::move(exploration);
        }
        Json value;
        if (shown_.variant != nullptr) value["variant"] = shown_.variant->name;
        shown_.all.write(value);
        std::ranges::sort(shown_.moves, {}, [](const Continuation& move) {
            return std::pair{~move.games(), move.san};
        });
        value["moves"] = Json::array();
        for (const Continuation& move : shown_.moves) {
            if (move.games() >= options_.least_games.value_or(1))
                move.write(value["moves"].emplace_back(Json{{"san", move.san}, {"uci", move.uci}}));
        }
        value["top_games"] = Json::array();
        for (const auto& [strength, game] : shown_.top_games) value["top_games"].push_back(game);
        value["left_out"] = games - shown_.all.games();
        return value;
    }

    std::vector<Section> sections(Json value) const override {
        if (shown_.variant == nullptr) return {};
        value["san"] = "All games";
        Json rows = value["moves"];
        rows.insert(rows.begin(), value);
        for (Json& row : rows) row["bar"] = results_bar(row["white"], row["draws"], row["black"]);
        std::vector<Column> columns = LineScore::columns(*shown_.variant, shown_.turn);
        columns.insert(columns.end(),
                       {{"Rating", "rating"}, {"Last played", "last_played", Style::text}, {"", "bar", Style::bar}});
        Section top_games{.table = top_games_table(value["top_games"])};
        if (value["left_out"] != 0)
            top_games.notes = {fmt::format("Left out: {} under other rules", text::counted(value["left_out"], "game"))};
        return {{.table = table_of(rows, columns)}, top_games};
    }

    std::string csv(Json value) const override {
        return csv_of(value["moves"],
                      {"san", "uci", "games", "white", "draws", "black", "score", "rating", "last_played"});
    }

private:
    const tools::StatsOptions& options_;
    ExploredPosition position_;
    std::map<std::string, Exploration> by_variant_;
    Exploration shown_;
};

}  // namespace

std::unique_ptr<Report> explorer_report(const tools::Context& context, const tools::StatsOptions& options) {
    return std::make_unique<Explorer>(context, options);
}

}  // namespace movetext::stats

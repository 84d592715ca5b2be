#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/stats/preparation/position_graph.hpp"
#include "tools/stats/preparation/preparation.hpp"
#include "tools/stats/score.hpp"

namespace movetext::stats {
namespace {

using PositionId = PositionGraph::Id;

/// The last position of a game that the repertoire has.
struct Exit {
    PositionId position = 0;
    std::optional<Step> move;  ///< unless the game ended there
    std::uint64_t number = 0;
    std::string file;
};

struct Deviation {
    PositionId position = 0;
    Step move;
    Score score;
    std::vector<std::pair<std::string, std::uint64_t>> first_games;
};

class RepertoireReport final : public Report {
public:
    RepertoireReport(const Repertoire& repertoire, const tools::StatsOptions& options, bool names_files)
        : repertoire_{repertoire},
          graph_{repertoire.graph},
          side_{options.side.value_or(games::Side::white)},
          least_games_{options.least_games},
          names_files_{names_files},
          of_one_player_{!options.player.empty()} {}

    void narrow(pipeline::index::Question& question) const override {
        if (of_one_player_) return;
        question.tags.emplace();
        question.landmarks = {
            &graph_.variant(),
            [this](const games::Position& position) { return graph_.find(position.key()).has_value(); },
            [this](const games::Position& position) { return repertoire_.horizon.may_follow(position); },
            most_first_games};
    }

    std::optional<GameFacts> facts_of(const query::Subject& subject, games::Side /*seat*/) const override {
        const record::Game& game = subject.game;
        GameFacts facts{.result = game.result};  // it reads no tags
        facts.set_variant(game.variant);
        if (!game.has_board || game.variant != &graph_.variant()) return facts;
        const games::Position& position = subject.walker->start(game);
        std::optional<Exit> exit;
        const auto look = [&] {
            const auto known = graph_.find(position.key());
            if (known) exit = Exit{*known};
            return known || repertoire_.horizon.may_follow(position);
        };
        look();
        subject.walker->walk_on([&](const record::Ply& ply) {
            if (!ply.counts()) return true;
            if (exit && !exit->move) exit->move = Step::of(ply, *subject.walker);
            return look() && ply.notes.set_ups().empty();
        });
        if (!exit) return facts;
        exit->number = game.number;
        if (names_files_) exit->file = subject.file;
        facts.detail = std::move(*exit);
        return facts;
    }

    void add(const GameFacts& game) override {
        const auto* exit = std::any_cast<Exit>(&game.detail);
        const std::uint64_t games = 1 + game.likes;
        games_ += games;
        if (exit == nullptr) {
            left_out_ += games;
        } else if (!exit->move || !graph_.has_moves(exit->position)) {
            followed_ += games;
        } else {
            Deviation& deviation = deviations_[{exit->position, exit->move->key}];
            if (deviation.first_games.empty()) deviation = {exit->position, *exit->move};
            deviation.score += Score::of(game, side_, games);
            if (deviation.first_games.size() < most_first_games)
                deviation.first_games.emplace_back(exit->file, exit->number);
        }
    }

    Json finish() override {
        if (games_ > 0 && left_out_ == games_) {
            throw tools::UsageError{"--repertoire: no game reaches any of its positions, which are of {}",
                                    graph_.variant().name};
        }
        for (const auto& [key, deviation] : deviations_) {
            if (deviation.score.games() >= least_games_.value_or(1)) ranked_.push_back(&deviation);
        }
        std::ranges::sort(ranked_, {}, [](const Deviation* one) {
            return std::pair{~one->score.games(), one->first_games[0]};
        });
        Json deviations = Json::array();
        for (const Deviation* deviation : ranked_) deviations.push_back(value_of(*deviation));
        Json conflicts = Json::array();
        for (PositionId id = 0; id < graph_.size(); ++id) {
            if (graph_.moves(id).size() < 2 || graph_.position(id)->turn() != side_) continue;
            conflicts_.push_back(id);
            conflicts.push_back(
                {{"fen", graph_.position(id)->fen()}, {"line", graph_.line(id)}, {"moves", moves_at(id)}});
        }
        return {{"variant", graph_.variant().name},
                {"side", side_key(side_)},
                {"positions", graph_.size()},
                {"games", games_},
                {"followed", followed_},
                {"deviations", std::move(deviations)},
                {"conflicts", std::move(conflicts)},
                {"left_out", left_out_}};
    }

    std::vector<Section> sections(Json value) const override {
        const std::string colour = graph_.variant().side_name(side_);
        std::vector<Section> all{
            {.title = "Repertoire for " + colour,
             .remark = fmt::format("{}; {} of {} followed it", text::counted(graph_.size(), "position"),
                                   text::with_commas(followed_), text::counted(games_, "game"))}};
        add_deviations(value["deviations"], "own", colour + " left it", all);
        add_deviations(value["deviations"], "opponent", "Gaps, where it has no answer", all);
        if (!conflicts_.empty()) all.push_back(conflicts_section(value["conflicts"]));
        note_left_out(value["left_out"], "without a position of the repertoire", all);
        return all;
    }

    std::string csv(Json value) const override {
        Json rows = value["deviations"];
        for (Json& row : rows)
            row.update({{"expected", joined(row["expected"], " ")}, {"numbers", joined(row["numbers"], " ")}});
        for (Json& row : value["conflicts"]) {
            row.update({{"by", "conflict"}, {"expected", joined(row["moves"], " ")}});
            rows.push_back(std::move(row));
        }
        return csv_of(rows,
                      {"by", "line", "san", "expected", "games", "wins", "draws", "losses", "score", "fen", "numbers"});
    }

private:
    static constexpr std::size_t most_figures = 8;
    static constexpr std::size_t most_first_games = 100;

    Json moves_at(PositionId id) const {
        Json moves = Json::array();
        for (const PositionGraph::Edge& edge : graph_.moves(id)) moves.push_back(graph_.spell(id, edge.step));
        return moves;
    }

    Json value_of(const Deviation& deviation) const {
        const auto position = graph_.position(deviation.position);
        Json value{{"fen", position->fen()},
                   {"line", graph_.line(deviation.position)},
                   {"san", graph_.spell(deviation.position, deviation.move)},
                   {"expected", moves_at(deviation.position)},
                   {"by", position->turn() == side_ ? "own" : "opponent"}};
        deviation.score.write(value);
        for (const auto& game : deviation.first_games) value["numbers"].push_back(game.second);
        for (const auto& game : deviation.first_games) {
            if (names_files_) value["files"].push_back(text::as_utf8(game.first));
        }
        return value;
    }

    void add_deviations(Json& deviations, std::string_view by, std::string title, std::vector<Section>& all) const {
        constexpr std::size_t most_rows = 15;
        constexpr std::size_t most_numbers = 3;
        Section section{.title = std::move(title)};
        Json rows = Json::array();
        std::uint64_t games = 0;
        std::size_t hidden = 0;
        for (std::size_t i = 0; i < ranked_.size(); ++i) {
            Json& row = deviations[i];
            if (row.value("by", "") != by) continue;
            const Deviation& deviation = *ranked_[i];
            games += deviation.score.games();
            if (!least_games_ && rows.size() == most_rows) {
                ++hidden;
                continue;
            }
            const std::string move = graph_.numbered(deviation.position, deviation.move);
            const std::string expected = joined(row["expected"], ", ");
            if (section.figures.size() < most_figures) {
                Figure& figure =
                    section.figures.emplace_back(graph_.figure(deviation.position, side_, &deviation.move));
                figure.title = row.value("line", "");
                append_move(figure.title, graph_.position(deviation.position)->half_move(), row.value("san", ""));
                figure.caption =
                    fmt::format("{}; the repertoire has {}", text::counted(deviation.score.games(), "game"), expected);
            }
            Json numbers = first_rows(row["numbers"], names_files_ ? 1 : most_numbers);
            if (names_files_) numbers[0] = numbers[0].dump() + " of " + row["files"][0].get<std::string>();
            const bool has_more = deviation.score.games() > numbers.size();
            Json& shown = rows.emplace_back(row);
            shown.update(
                {{"san", move}, {"expected", expected}, {"numbers", joined(numbers, ",") + (has_more ? ",…" : "")}});
            shown["share"] = 100 * static_cast<double>(deviation.score.games()) / rows[0].value("games", 1.0);
        }
        if (rows.empty()) return;
        section.remark = text::counted(games, "game");
        section.table = table_of(rows, {{"After", "line", Style::line},
                                        {"Played", "san", Style::text},
                                        {"Repertoire", "expected", Style::text},
                                        {"Games", "games", Style::count, true},
                                        {"", "share", Style::shares},
                                        {"For " + graph_.variant().side_name(side_), "score", Style::percent},
                                        {"Numbers", "numbers", Style::text}});
        if (hidden > 0)
            section.notes = {fmt::format("{} more are not shown; --min-games 1 shows all.", text::with_commas(hidden))};
        all.push_back(std::move(section));
    }

    Section conflicts_section(Json& conflicts) const {
        Section section{.title = "Conflicts",
                        .remark = "it has several moves for " + graph_.variant().side_name(side_)};
        for (std::size_t i = 0; i < conflicts_.size(); ++i) {
            conflicts[i]["moves"] = joined(conflicts[i]["moves"], ", ");
            if (i >= most_figures) continue;
            Figure& figure = section.figures.emplace_back(graph_.figure(conflicts_[i], side_));
            figure.title = conflicts[i].value("line", "");
            figure.caption = conflicts[i].value("moves", "");
        }
        section.table = table_of(conflicts, {{"After", "line", Style::line}, {"Moves", "moves", Style::text}});
        return section;
    }

    const Repertoire& repertoire_;
    const PositionGraph& graph_;
    games::Side side_;
    std::optional<std::uint64_t> least_games_;
    bool names_files_;
    bool of_one_player_;
    std::uint64_t games_ = 0;
    std::uint64_t followed_ = 0;
    std::uint64_t left_out_ = 0;
    std::map<std::pair<PositionId, std::uint64_t>, Deviation> deviations_;
    std::vector<const Deviation*> ranked_;
    std::vector<PositionId> conflicts_;
};

}  // namespace

std::unique_ptr<Report> repertoire_report(const Repertoire& repertoire, const tools::StatsOptions& options,
                                          bool names_files) {
    return std::make_unique<RepertoireReport>(repertoire, options, names_files);
}

}  // namespace movetext::stats

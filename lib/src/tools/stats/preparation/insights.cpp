#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

#include "query/fields/moment.hpp"
#include "query/fields/readings.hpp"
#include "query/fields/speed.hpp"
#include "text/strings.hpp"
#include "tools/annotate/chances.hpp"
#include "tools/stats/preparation/form.hpp"
#include "tools/stats/preparation/position_graph.hpp"
#include "tools/stats/preparation/preparation.hpp"

namespace movetext::stats {
namespace {

/// Each band of the clock, with the least share of the player's first clock that lies in it.
constexpr std::array<std::pair<std::string_view, double>, 4> clock_bands{
    {{"over 50%", 0.5}, {"25-50%", 0.25}, {"10-25%", 0.1}, {"under 10%", 0}}};

/// Sums over some of the player's moves.
struct MoveSums {
    std::uint64_t moves = 0;
    std::uint64_t evaluated = 0;
    std::uint64_t timed = 0;
    std::uint64_t mistakes = 0;
    std::uint64_t blunders = 0;
    double accuracy = 0;
    double loss = 0;
    double seconds = 0;

    static MoveSums of(std::optional<double> lost, std::optional<std::int64_t> milliseconds) {
        const double points = lost.value_or(0);
        const auto fault = annotate::fault_by_loss(points);
        return {.moves = 1,
                .evaluated = lost ? 1U : 0U,
                .timed = milliseconds ? 1U : 0U,
                .mistakes = fault == annotate::Fault::mistake ? 1U : 0U,
                .blunders = fault == annotate::Fault::blunder ? 1U : 0U,
                .accuracy = lost ? annotate::move_accuracy(points, 0) : 0,
                .loss = points,
                .seconds = static_cast<double>(milliseconds.value_or(0)) / 1000};
    }

    void add(const MoveSums& more) {
        *this = {moves + more.moves,       evaluated + more.evaluated, timed + more.timed, mistakes + more.mistakes,
                 blunders + more.blunders, accuracy + more.accuracy,   loss + more.loss,   seconds + more.seconds};
    }

    Json value(std::string_view name) const {
        Json row{{"name", name}, {"moves", moves}, {"evaluated", evaluated}, {"timed", timed}};
        if (evaluated > 0) {
            row.update({{"accuracy", to_tenths(accuracy / static_cast<double>(evaluated))},
                        {"loss", to_tenths(loss / static_cast<double>(evaluated))},
                        {"mistakes", mistakes},
                        {"blunders", blunders}});
        }
        if (timed > 0) row["elapsed"] = to_tenths(seconds / static_cast<double>(timed));
        return row;
    }
};

/// What the report needs of a game, beside its GameFacts.
struct GameReadings {
    games::Side seat = games::Side::white;
    std::array<MoveSums, query::phase_names.size()> phases;
    std::array<MoveSums, clock_bands.size()> time_left;
    std::string ending;
    std::uint64_t number = 0;
    const games::Variant* variant = nullptr;
    OpeningLine line;                      ///< up to the last of the early faults
    std::map<std::size_t, double> faults;  ///< their losses, by their places in that line
};

std::string how_it_ended(const record::Game& game, const GameFacts& facts) {
    const std::string why = text::lower_case(game.known_tag("Termination"));
    const auto says = [&](std::string_view word) { return why.find(word) != std::string::npos; };
    if (facts.winner == Winner::open) return "unfinished";
    if (!facts.ending.empty()) return std::string{facts.ending};
    if (facts.forfeit) return "forfeit";
    // Some servers open the tag with the winner's name, which may hold any word.
    if (why.starts_with("time") && !says(" won ")) return "time";
    if (why.ends_with("on time") || says("by timeout")) return "time";
    if (why.ends_with("abandoned")) return "abandoned";
    if (facts.winner == Winner::draw) return "agreement or claim";
    if (why.empty()) return "resignation or time";
    return why == "normal" || why.ends_with("resignation") ? "resignation" : "other";
}

/// Its bars show how often a move is a blunder, or without evaluations how long it takes.
Table moves_table(Json rows, std::string heading, bool timed, bool evaluated) {
    const char* const charted = evaluated ? "rate" : "elapsed";
    double highest = 0;
    for (Json& row : rows) {
        if (row.contains("blunders")) row["rate"] = 100 * row.value("blunders", 0.0) / row.value("evaluated", 1.0);
        highest = std::max(highest, row.value(charted, 0.0));
    }
    for (Json& row : rows) row["bar"] = highest > 0 ? 100 * row.value(charted, 0.0) / highest : 0;
    std::vector<Column> columns{{std::move(heading), "name", Style::text}, {"Moves", "moves", Style::count}};
    if (timed) columns.push_back({"Seconds", "elapsed", Style::tenths});
    if (evaluated) {
        columns.insert(columns.end(), {{"Evaluated", "evaluated", Style::count},
                                       {"Accuracy", "accuracy", Style::percent, true},
                                       {"Loss", "loss", Style::tenths},
                                       {"Blunders", "rate", Style::percent}});
    }
    columns.push_back({"", "bar", Style::shares});
    return table_of(rows, std::move(columns));
}

class InsightsReport final : public Report {
public:
    explicit InsightsReport(const tools::StatsOptions& options) : options_{options}, name_{options.player} {}

    std::optional<GameFacts> facts_of(const query::Subject& game, games::Side seat) const override {
        constexpr int last_early_ply = 40;  // hardly any later position comes twice
        GameFacts facts = GameFacts::of(game.game);
        GameReadings readings{.seat = seat,
                              .ending = how_it_ended(game.game, facts),
                              .number = game.game.number,
                              .variant = game.game.variant};
        // One move of a game by mail would outweigh a thousand others.
        const bool timed = query::speed_of(game.game) != query::speed_names.back();
        std::optional<std::int64_t> first_clock;
        std::optional<std::int64_t> clock;  // before the move
        query::visit_moves(game.game, *game.walker, nullptr, [&](const query::Moment& moment) {
            if (moment.ply->side != seat) return;
            const query::Subject move{.game = game.game, .file = game.file, .walker = game.walker, .moment = &moment};
            const auto loss = query::chances_lost(move);
            const MoveSums sums = MoveSums::of(loss, timed ? query::time_spent(move) : std::nullopt);
            readings.phases.at(static_cast<std::size_t>(query::phase_at(move))).add(sums);
            if (timed && clock && first_clock > 0) {
                const double share = static_cast<double>(*clock) / static_cast<double>(*first_clock);
                const auto below = [&](const auto& band) { return share < band.second; };
                readings.time_left.at(static_cast<std::size_t>(std::ranges::count_if(clock_bands, below))).add(sums);
            }
            clock = query::commentary_at(move).clock;
            if (!first_clock) first_clock = clock;
            if (loss && annotate::fault_by_loss(*loss) && moment.number <= last_early_ply)
                readings.faults[static_cast<std::size_t>(moment.number - 1)] = *loss;
        });
        if (!readings.faults.empty())
            readings.line = OpeningLine::of(game.game, *game.walker, readings.faults.rbegin()->first + 1);
        facts.detail = std::move(readings);
        return facts;
    }

    void add(const GameFacts& game) override {
        const auto& readings = std::any_cast<const GameReadings&>(game.detail);
        if (form_.games() == 0) name_ = game.players[index(readings.seat)];
        form_.add(game, readings.seat);
        endings_[readings.ending].add(game, readings.seat);
        MoveSums whole;
        for (std::size_t i = 0; i < phases_.size(); ++i) {
            phases_[i].add(readings.phases[i]);
            whole.add(readings.phases[i]);
        }
        for (std::size_t i = 0; i < time_left_.size(); ++i) time_left_[i].add(readings.time_left[i]);
        with_evaluations_ += whole.evaluated > 0 ? 1 : 0;
        with_clocks_ += whole.timed > 0 ? 1 : 0;
        if (!readings.faults.empty()) add_faults(readings);
    }

    Json finish() override {
        Json value{{"player", name_}};
        form_.write(value);
        value.update({{"with_clocks", with_clocks_}, {"with_evaluations", with_evaluations_}});
        for (std::size_t i = 0; i < phases_.size(); ++i)
            value["phases"].push_back(phases_[i].value(query::phase_names[i]));
        for (std::size_t i = 0; i < time_left_.size(); ++i)
            value["time_left"].push_back(time_left_[i].value(clock_bands[i].first));
        Json& endings = value["endings"] = Json::array();
        for (const auto& [name, score] : endings_) score.write(endings.emplace_back(Json{{"name", name}}));
        sort_by_games(endings);

        for (const auto& [key, fault] : faults_) {
            if (fault.numbers.size() >= options_.least_games.value_or(2)) repeated_.push_back(&fault);
        }
        std::ranges::stable_sort(repeated_, std::greater{}, [](const Fault* one) {
            return std::pair{one->numbers.size(), one->loss};
        });
        value["repeated"] = Json::array();
        for (const Fault* fault : repeated_) {
            value["repeated"].push_back({{"fen", fault->graph->position(fault->position)->fen()},
                                         {"line", fault->graph->line(fault->position)},
                                         {"san", fault->graph->spell(fault->position, fault->move)},
                                         {"games", fault->numbers.size()},
                                         {"loss", to_tenths(fault->loss / static_cast<double>(fault->numbers.size()))},
                                         {"numbers", fault->numbers}});
        }
        return value;
    }

    std::vector<Section> sections(Json value) const override {
        if (form_.games() == 0) return {};
        std::vector<Section> all{
            {.title = name_,
             .remark = fmt::format("{}, {} with clocks and {} with evaluations", text::counted(form_.games(), "game"),
                                   text::with_commas(with_clocks_), text::with_commas(with_evaluations_))}};
        const bool timed = with_clocks_ > 0;
        const bool evaluated = with_evaluations_ > 0;
        if (timed || evaluated) all[0].table = moves_table(value["phases"], "Phase", timed, evaluated);
        if (timed) all.push_back({.table = moves_table(value["time_left"], "Time left", timed, evaluated)});
        all.back().notes = {
            !evaluated ? "Accuracy needs evaluations, which pgn-annotate --engine adds."
            : timed    ? "Seconds and loss are for each move. Loss is in points of winning chances; a blunder loses 15."
                       : "Loss is for each move, in points of winning chances; a blunder loses 15."};
        all.push_back({.table = results_table(value["endings"], {"Ended by", "name", Style::text})});
        if (!repeated_.empty()) {
            all.push_back(repeated_section(value["repeated"]));
        } else if (evaluated) {
            all.push_back({.notes = {"No mistake was repeated in the same position."}});
        }
        return all;
    }

    std::string csv(Json value) const override {
        Json rows = Json::array();
        for (const char* part : {"phases", "time_left", "endings", "repeated"}) {
            for (const Json& row : value[part]) rows.emplace_back(row)["part"] = part;
        }
        return csv_of(rows, {"part", "name", "moves", "timed", "elapsed", "evaluated", "accuracy", "loss", "mistakes",
                             "blunders", "games", "wins", "draws", "losses", "score", "line", "san", "fen"});
    }

private:
    /// A move that lost something, in one position.
    struct Fault {
        const PositionGraph* graph = nullptr;
        PositionGraph::Id position = 0;
        Step move;
        games::Side side = games::Side::white;
        double loss = 0;  ///< in all
        std::uint64_t last_game = 0;
        std::vector<std::uint64_t> numbers;
    };

    void add_faults(const GameReadings& readings) {
        const std::string& variant = readings.variant->name;
        PositionGraph& graph = graphs_.try_emplace(variant, *readings.variant, options_.notation).first->second;
        PositionGraph::Id position = graph.add_start(readings.line.start_key, readings.line.start_fen);
        for (std::size_t ply = 0; ply < readings.line.steps.size(); ++ply) {
            const Step& step = readings.line.steps[ply];
            if (const auto lost = readings.faults.find(ply); lost != readings.faults.end()) {
                Fault& fault =
                    faults_.try_emplace({variant, position, step.key}, Fault{&graph, position, step, readings.seat})
                        .first->second;
                if (std::exchange(fault.last_game, form_.games()) != form_.games()) {
                    fault.loss += lost->second;
                    fault.numbers.push_back(readings.number);
                }
            }
            position = graph.add_move(position, step);
        }
    }

    Section repeated_section(const Json& repeated) const {
        constexpr std::size_t most_rows = 8;
        constexpr std::size_t most_numbers = 5;
        Section section{.title = "Repeated mistakes"};
        Json rows = first_rows(repeated, options_.least_games ? repeated.size() : most_rows);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Fault& fault = *repeated_[i];
            Json& row = rows[i];
            row["san"] = fault.graph->numbered(fault.position, fault.move);
            row["numbers"] = joined(first_rows(row["numbers"], most_numbers), ",") +
                             (fault.numbers.size() > most_numbers ? ",…" : "");
            if (i >= most_rows) continue;
            Figure& figure = section.figures.emplace_back(fault.graph->figure(fault.position, fault.side));
            figure.title = row.value("line", "");
            figure.caption =
                fmt::format("{} lost {} points, in {}", row.value("san", ""), cell_text(row["loss"], Style::tenths),
                            text::counted(fault.numbers.size(), "game"));
        }
        section.table = table_of(rows, {{"After", "line", Style::line},
                                        {"Played", "san", Style::text},
                                        {"Games", "games", Style::count, true},
                                        {"Loss", "loss", Style::tenths},
                                        {"Numbers", "numbers", Style::text}});
        if (rows.size() < repeated.size())
            section.notes = {
                fmt::format("{} more are not shown; --min-games 2 shows all.", repeated.size() - rows.size())};
        return section;
    }

    const tools::StatsOptions& options_;
    std::string name_;
    Form form_;
    std::uint64_t with_clocks_ = 0;
    std::uint64_t with_evaluations_ = 0;
    decltype(GameReadings::phases) phases_;
    decltype(GameReadings::time_left) time_left_;
    std::map<std::string, Score> endings_;
    std::map<std::string, PositionGraph> graphs_;  ///< by variant
    std::map<std::tuple<std::string, PositionGraph::Id, std::uint64_t>, Fault> faults_;
    std::vector<const Fault*> repeated_;
};

}  // namespace

std::unique_ptr<Report> insights_report(const tools::StatsOptions& options) {
    return std::make_unique<InsightsReport>(options);
}

}  // namespace movetext::stats

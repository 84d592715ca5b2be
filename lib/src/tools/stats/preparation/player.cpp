#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>
#include <map>

#include "record/limits.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/openings/book.hpp"
#include "tools/stats/preparation/player_tree.hpp"
#include "tools/stats/preparation/preparation.hpp"

namespace movetext::stats {
namespace {

using games::Side;

/// What the report needs of a game, beside its GameFacts.
struct PlayedOpening {
    Side seat = Side::white;
    const games::Variant* variant = nullptr;  ///< under which the line was played, if it has a board
    OpeningLine line;
    std::string name;
    std::string time;
    std::string file;
    std::uint64_t number = 0;
};

std::string without_variation(std::string_view name) {
    return std::string{text::trim(name.substr(0, name.find_first_of(":,(")))};
}

/// Without the word that tables add at will, so that "French" is "French Defence".
std::string opening_key(std::string_view name) {
    const std::string plain = text::lower_case(name);
    const std::size_t space = plain.rfind(' ');
    const std::string last = plain.substr(space + 1);
    return last == "defence" || last == "defense" || last == "opening" || last == "game" ? plain.substr(0, space)
                                                                                         : plain;
}

std::string record_words(const Json& record) {
    std::string words = fmt::format("{}, +{} ={} -{}", text::counted(record["games"], "game"), record.value("wins", 0),
                                    record.value("draws", 0), record.value("losses", 0));
    if (record["unfinished"] != 0)
        words += fmt::format(", {} without a result", cell_text(record["unfinished"], Style::count));
    if (record.contains("score")) words += ", " + cell_text(record["score"], Style::percent);
    if (record.contains("performance")) words += ", performance " + record["performance"].dump();
    return words;
}

std::vector<Column> performance_column(const Json& record) {
    if (!record.contains("performance")) return {};
    return {{"Perf", "performance"}};
}

/// The games with one colour.
struct Colour {
    Form form;
    std::map<std::string, std::pair<std::string, Form>> openings;  ///< by key, each with its first spelling
    PlayerTree tree;

    Json value(std::uint64_t least_games) const {
        Json record;
        form.write(record);
        Json& named = record["openings"] = Json::array();
        for (const auto& [key, one] : openings) one.second.write(named.emplace_back(Json{{"name", one.first}}));
        sort_by_games(named);
        // An object copies its members when it grows, so the large one is filled in last.
        record["lines"] = nullptr;
        record["weak"] = tree.weak();
        record["lines"] = tree.lines(least_games);
        return record;
    }
};

/// The games under one set of rules.
struct Dossier {
    const games::Variant& variant;
    std::array<Colour, 2> colours;
    std::string name;
    /// By date, time, round and place in the input.
    std::map<std::tuple<int, std::string, std::size_t, std::uint64_t>, Json, std::greater<>> recent;

    Dossier(const games::Variant& rules, std::string_view notation)
        : variant{rules},
          colours{Colour{{}, {}, {rules, Side::white, notation}}, Colour{{}, {}, {rules, Side::black, notation}}} {}

    std::uint64_t games() const { return colours[0].form.games() + colours[1].form.games(); }

    void add(const GameFacts& game, const PlayedOpening& opening) {
        constexpr std::size_t most_recent = 8;
        Colour& colour = colours[index(opening.seat)];
        colour.form.add(game, opening.seat);
        if (!opening.name.empty()) {
            const auto entry = colour.openings.try_emplace(opening_key(opening.name), opening.name, Form{}).first;
            entry->second.second.add(game, opening.seat);
        }
        if (opening.variant == &variant) {
            colour.tree.add(game, opening.line);
        } else if (opening.variant != nullptr) {
            colour.tree.add(game, opening.line.under(*opening.variant, variant));  // its event has told its rules
        }
        if (game.players[index(opening.seat)].size() > name.size()) name = game.players[index(opening.seat)];
        const std::tuple when{game.date ? game.date->first : 0, opening.time, game.round, games()};
        if (recent.size() == most_recent && when < recent.rbegin()->first) return;
        recent.emplace(when, recent_value(game, opening));
        if (recent.size() > most_recent) recent.erase(std::prev(recent.end()));
    }

    static Json recent_value(const GameFacts& game, const PlayedOpening& opening) {
        Json value{{"file", text::as_utf8(opening.file)},
                   {"game", opening.number},
                   {"side", side_key(opening.seat)},
                   {"opponent", game.players[index(~opening.seat)]}};
        if (const auto rating = game.ratings[index(~opening.seat)]) value["opponent_rating"] = *rating;
        value["result"] = game.result;
        if (game.winner != Winner::open)
            value["outcome"] = game.winner == Winner::draw              ? "drawn"
                               : game.winner == as_winner(opening.seat) ? "won"
                                                                        : "lost";
        if (game.date) value["date"] = period_text(*game.date);
        if (!game.event.empty()) value["event"] = game.event;
        if (!opening.name.empty()) value["opening"] = opening.name;
        return value;
    }
};

class PlayerReport final : public Report {
public:
    PlayerReport(const openings::Book& book, const tools::StatsOptions& options, bool for_page)
        : options_{options}, book_{book}, room_{for_page ? 2U : 1U} {}

    void narrow(pipeline::index::Question& question) const override {
        question.reach = [this](const games::Variant& variant) {
            const auto plies = static_cast<int>(std::min(depth_, record::limits::line_plies));
            return pipeline::index::Reach::down_to(book_.fewest_men(variant), variant, plies + 1);
        };
    }

    std::optional<GameFacts> facts_of(const query::Subject& subject, Side seat) const override {
        const record::Game& game = subject.game;
        PlayedOpening opening{.seat = seat,
                              .time = std::string{game.known_tag("UTCTime")},
                              .file = std::string{subject.file},
                              .number = game.number};
        opening.name = without_variation(game.known_tag("Opening"));
        if (game.has_board) {
            opening.variant = game.variant;
            opening.line = OpeningLine::of(game, *subject.walker, depth_);
            const bool asks_book = opening.name.empty() || !options_.openings.empty();
            if (const auto* named = asks_book ? book_.classify(game, *subject.walker).opening : nullptr)
                opening.name = without_variation(named->name.empty() ? named->eco : named->name);
        }
        if (opening.name.empty()) opening.name = game.known_tag("ECO");
        GameFacts facts = GameFacts::of(game);
        facts.detail = std::move(opening);
        return facts;
    }

    void add(const GameFacts& game) override {
        ++games_;
        if (game.variant == nullptr) return;
        Dossier& dossier = dossiers_.try_emplace(game.variant->name, *game.variant, options_.notation).first->second;
        dossier.add(game, std::any_cast<const PlayedOpening&>(game.detail));
    }

    /// Games under other rules are not mixed in: the commonest variant is shown.
    Json finish() override {
        for (const auto& [variant, dossier] : dossiers_) {
            if (shown_ == nullptr || dossier.games() > shown_->games()) shown_ = &dossier;
        }
        if (shown_ == nullptr) {
            Json none;
            Form{}.write(none);
            for (const char* key : {"openings", "lines", "weak"}) none[key] = Json::array();
            return {{"player", options_.player},
                    {"white", none},
                    {"black", none},
                    {"recent", Json::array()},
                    {"left_out", games_}};
        }
        Json value{{"player", shown_->name}, {"variant", shown_->variant.name}, {"white", nullptr},
                   {"black", nullptr},       {"recent", Json::array()},         {"left_out", games_ - shown_->games()}};
        for (const Side side : {Side::white, Side::black}) {
            const Colour& colour = shown_->colours[index(side)];
            value[side_key(side)] = colour.value(least_games(colour.form.games(), 500));
        }
        for (const auto& [when, game] : shown_->recent) value["recent"].push_back(game);
        return value;
    }

    std::vector<Section> sections(Json value) const override {
        if (shown_ == nullptr) return {};
        std::vector<Section> all;
        for (const Side side : {shown_->variant.first_mover, ~shown_->variant.first_mover}) {
            if (value[side_key(side)]["games"] != 0) add_sections(value[side_key(side)], side, all);
        }
        all.push_back(recent_section(value["recent"]));
        note_left_out(value["left_out"], "under other rules", all);
        return all;
    }

    std::string csv(Json value) const override {
        Json rows = Json::array();
        for (const Side side : {Side::white, Side::black}) {
            Json& record = value[side_key(side)];
            const auto add_row = [&](std::string_view kind, Json row) {
                row.update({{"side", side_key(side)}, {"kind", kind}});
                rows.push_back(std::move(row));
            };
            const std::function<void(Json&, const std::string&)> add_lines = [&](Json& moves, const std::string& way) {
                for (Json& node : moves) {
                    std::string line = way;
                    append_move(line, node.value("ply", 1) - 1, node.value("san", ""));
                    Json replies = std::exchange(node["moves"], nullptr);
                    node["line"] = line;
                    add_row("line", node);
                    add_lines(replies, line);
                }
            };
            add_row("all", record);
            for (const Json& opening : record["openings"]) add_row("opening", opening);
            add_lines(record["lines"], "");
            for (const Json& position : record["weak"]) add_row("weak", position);
        }
        return csv_of(rows, {"side", "kind", "name", "line", "fen", "games", "wins", "draws", "losses", "score",
                             "expected", "performance"});
    }

private:
    /// Unless the user says otherwise, a line must have one game in `one_in`.
    std::uint64_t least_games(std::uint64_t games, std::uint64_t one_in) const {
        return options_.least_games.value_or(std::max<std::uint64_t>((games + one_in - 1) / one_in, 1));
    }

    void add_sections(const Json& record, Side side, std::vector<Section>& all) const {
        const std::size_t most_openings = 6 * room_;
        const std::size_t first = all.size();
        const std::string colour = shown_->variant.side_name(side);
        if (!record["openings"].empty()) {
            all.push_back({.table = results_table(first_rows(record["openings"], most_openings),
                                                  {"Opening", "name", Style::text}, performance_column(record))});
        }
        if (!record["lines"].empty()) all.push_back(lines_section(record, side));
        if (all.size() == first) all.emplace_back();
        all[first].title = shown_->name + " with " + colour;
        all[first].remark = record_words(record);
        if (record["openings"].empty() && !book_.covers(shown_->variant)) {
            all[first].notes.push_back(
                fmt::format("There is no table of openings for {}; --openings gives one.", shown_->variant.name));
        }

        const PlayerTree& tree = shown_->colours[index(side)].tree;
        Section& weak = all.emplace_back();
        if (record["weak"].empty()) {
            weak.notes = {fmt::format("No line with {} scores clearly below what the ratings predict.", colour)};
            return;
        }
        weak.title = "Weak with " + colour;
        weak.table =
            results_table(record["weak"], {"Line", "line", Style::line}, {{"Expected", "expected", Style::percent}});
        for (const Json& position : record["weak"]) {
            weak.figures.emplace_back(tree.figure(position)).caption =
                fmt::format("{} in {}, where {} was expected", cell_text(position["score"], Style::percent),
                            text::counted(position["games"], "game"), cell_text(position["expected"], Style::percent));
        }
    }

    Section lines_section(const Json& record, Side side) const {
        const std::size_t most_rows = 16 * room_;
        constexpr std::size_t most_figures = 4;
        std::uint64_t least = least_games(record["games"], 100);
        Json rows = tree_rows(record["lines"], least);
        while (!options_.least_games && rows.size() > most_rows) {
            Json fewer = tree_rows(record["lines"], least + 1 + least / 10);
            if (fewer.empty()) break;
            least += 1 + least / 10;
            rows = std::move(fewer);
        }
        Section section{.table = results_table(rows, {"Line", "stretch", Style::line}, performance_column(record))};
        if (least > 1)
            section.notes = {fmt::format("Moves of fewer than {} games are not shown.", text::with_commas(least))};
        sort_by_games(rows);
        for (const Json& row : rows) {
            if (row["is_leaf"] == true && section.figures.size() < most_figures)
                section.figures.emplace_back(shown_->colours[index(side)].tree.figure(row)).caption = record_words(row);
        }
        return section;
    }

    Section recent_section(Json& games) const {
        const bool one_file =
            std::ranges::all_of(games, [&](const Json& game) { return game["file"] == games[0]["file"]; });
        for (Json& game : games) {
            game["side"] = shown_->variant.side_name(game["side"] == "white" ? Side::white : Side::black);
            if (!one_file) game["game"] = game["game"].dump() + " of " + game.value("file", "");
        }
        constexpr Style text = Style::text;
        return {.title = "Recent games",
                .table = table_of(games, {{"Date", "date", text},
                                          {"With", "side", text},
                                          {"Against", "opponent", text},
                                          {"Rating", "opponent_rating"},
                                          {"Result", "outcome", text},
                                          {"Opening", "opening", text},
                                          {"Game", "game"}})};
    }

    const tools::StatsOptions& options_;
    const openings::Book& book_;
    std::size_t depth_ = options_.depth.value_or(20);
    std::size_t room_;                         ///< a page has twice the rows of a terminal
    std::map<std::string, Dossier> dossiers_;  ///< by variant
    const Dossier* shown_ = nullptr;
    std::uint64_t games_ = 0;
};

}  // namespace

std::unique_ptr<Report> player_report(const openings::Book& book, const tools::StatsOptions& options, bool for_page) {
    return std::make_unique<PlayerReport>(book, options, for_page);
}

}  // namespace movetext::stats

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tools/stats/events/tie_breaks.hpp"
#include "tools/stats/report.hpp"

namespace movetext::stats {

/// What is not given is chosen for each event by its games.
struct EventOptions {
    std::optional<Pairing> pairing;
    std::vector<TieBreak> tie_breaks;
    std::optional<PointScale> points;
    bool lists_results = true;  ///< they are most of the value, and worth leaving out where they would not be shown
};

/// A report with a ranked table for each edition of an event, and another for its play-off.
class EventReport : public Report {
public:
    /// `entrant` is "player" or "team".
    EventReport(EventOptions options, std::string entrant)
        : options_{std::move(options)}, entrant_{std::move(entrant)} {}

    std::optional<GameFacts> facts_of(const query::Subject& subject, games::Side seat) const override;
    void add(const GameFacts& game) override;
    Json finish() override;
    std::vector<Section> sections(Json value) const override;

protected:
    /// Turns the games of an edition into what its table counts.
    virtual void prepare(std::vector<GameFacts>& /*games*/) const {}
    /// Sets the tie-breaks for a user who names none.
    virtual void choose_tie_breaks(Regulations& rules) const = 0;
    /// Adds to the keys `place` and `name`, by default those that every player has. The opponents are rows of `table`.
    virtual void write_row(const Standing& standing, const std::vector<Standing>& table, Json& row) const;
    /// May add keys to the rows. Each `place` is by now text, such as "3-4".
    virtual std::vector<Column> columns(Json& event) const = 0;

    /// The rows of all events, each with the key `event`.
    Json all_rows(Json& value) const;

private:
    std::string rows_key() const { return entrant_ + "s"; }
    const char* count_key() const { return entrant_ == "team" ? "matches" : "games"; }
    /// `play_off` is the value of the stage that followed, or null.
    Json stage_value(Json event, const std::vector<GameFacts>& games, std::optional<Pairing> pairing,
                     const Json& play_off);

    EventOptions options_;
    std::string entrant_;
    std::map<std::string, std::vector<GameFacts>> events_;
    std::uint64_t left_out_ = 0;
};

std::unique_ptr<Report> standings_report(EventOptions options);
std::unique_ptr<Report> cross_table_report(EventOptions options);
std::unique_ptr<Report> teams_report(EventOptions options);

}  // namespace movetext::stats

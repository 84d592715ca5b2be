#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tools/stats/events/events.hpp"
#include "tools/stats/events/tie_breaks.hpp"
#include "tools/stats/report.hpp"

namespace movetext::stats {

/// A report with a table of players for each edition of an event.
class EventReport : public Report {
public:
    void add(const GameFacts& game) override;
    Json finish() override;
    std::vector<Section> sections(Json value) const override;

protected:
    /// Adds the key `players`, and any others.
    virtual void write_event(const Edition& edition, Tournament& tournament, Json& event) = 0;
    /// The section without its title. Each player's `place` is by now text, such as "3-4".
    virtual Section event_section(Json& event) const = 0;

    /// The keys that a player has in every such report. The opponents are rows of `table`.
    static Json player_value(const Standing& standing, const std::vector<Standing>& table);
    /// The players of all events, each with the key `event`.
    static Json all_players(Json& value);

private:
    EventRules rules_;
    std::vector<GameFacts> games_;
    std::uint64_t left_out_ = 0;
};

std::unique_ptr<Report> cross_table_report();

/// The final ranking of each event. What is not given is chosen for each event by its games.
std::unique_ptr<Report> standings_report(std::optional<Pairing> pairing, std::vector<TieBreak> tie_breaks);

}  // namespace movetext::stats

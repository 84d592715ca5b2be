#pragma once

#include <string>
#include <vector>

#include "text/json_output.hpp"
#include "tools/stats/events/events.hpp"
#include "tools/stats/events/tournament.hpp"
#include "tools/stats/report.hpp"

namespace movetext::stats {

/// A report with a table of players for each edition of an event.
class EventReport : public Report {
public:
    void add(const Sample& sample) override;
    void finish() override;
    std::string as_text(bool color) const override;
    std::string as_json() const override;

protected:
    struct Event {
        Edition edition;
        Tournament tournament;
    };
    const std::vector<Event>& events() const { return events_; }

    /// Both take an index among the events.
    virtual std::string table_text(std::size_t event, bool color) const = 0;
    /// The key `players`, and any others.
    virtual void write_table(std::size_t event, text::JsonOutput& json) const = 0;

private:
    EventRules rules_;
    std::vector<Sample> samples_;
    std::vector<Event> events_;
    std::uint64_t left_out_ = 0;
};

/// "3", or "3-4".
std::string place_text(const Standing& standing);

/// A player's keys, into an object that is open. The opponents are rows of `table`.
void write_standing(const Standing& standing, const std::vector<Standing>& table, text::JsonOutput& json);

}  // namespace movetext::stats

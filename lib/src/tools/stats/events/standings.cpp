#include <nlohmann/json.hpp>

#include "tools/stats/events/event_report.hpp"

namespace movetext::stats {
namespace {

class Standings final : public EventReport {
public:
    using EventReport::EventReport;

private:
    void choose_tie_breaks(Regulations& rules) const override {
        using enum TieBreak;
        rules.tie_breaks = rules.pairing == Pairing::swiss
                               ? std::vector{buchholz_cut1, buchholz, sonneborn_berger, wins}
                               : std::vector{sonneborn_berger, direct_encounter, wins};
    }

    void write_row(const Standing& standing, const std::vector<Standing>& table, Json& row) const override {
        row["buchholz"] = standing.buchholz;
        row["buchholz_cut1"] = standing.buchholz_cut1;
        if (standing.performance) row["performance"] = *standing.performance;
        EventReport::write_row(standing, table, row);
    }

    std::vector<Column> columns(Json& event) const override {
        std::vector<Column> all{{"Place", "place"},
                                {"Player", "name", Style::text},
                                {"Rating", "rating"},
                                {"Games", "games"},
                                {"Points", "points", Style::points, true}};
        if (event["pairing"] == "knock-out") {
            all.push_back({"Reached", "reached"});
        } else {
            all.insert(all.end(), {{"BH-1", "buchholz_cut1", Style::points},
                                   {"BH", "buchholz", Style::points},
                                   {"SB", "sonneborn_berger", Style::hundredths}});
        }
        all.insert(all.end(), {{"Wins", "wins"}, {"Perf", "performance"}});
        return all;
    }

    std::string csv(Json value) const override {
        return csv_of(all_rows(value), {"event", "place", "name", "rating", "games", "wins", "draws", "losses",
                                        "points", "buchholz", "buchholz_cut1", "sonneborn_berger", "performance"});
    }
};

}  // namespace

std::unique_ptr<Report> standings_report(EventOptions options) {
    return std::make_unique<Standings>(std::move(options), "player");
}

}  // namespace movetext::stats

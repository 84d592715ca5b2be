#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

#include "render/ink.hpp"
#include "text/strings.hpp"
#include "tools/stats/histogram.hpp"
#include "tools/stats/report.hpp"

namespace movetext::stats {
namespace {

using CountsByName = std::map<std::string, std::uint64_t>;

Json commonest_first(const CountsByName& by_name) {
    std::vector<std::pair<std::string, std::uint64_t>> counts{by_name.begin(), by_name.end()};
    std::ranges::stable_sort(counts, std::greater{}, [](const auto& entry) { return entry.second; });
    return Json::object_t{counts.begin(), counts.end()};
}

Json histogram_value(const Histogram& histogram, int narrowest_bin) {
    Json value{{"count", histogram.count()}};
    if (histogram.count() > 0) {
        value.update({{"min", histogram.lowest()},
                      {"max", histogram.highest()},
                      {"median", histogram.median()},
                      {"mean", histogram.mean()}});
    }
    Json& bins = value["bins"] = Json::array();
    for (const auto& [from, to, count] : histogram.bins(narrowest_bin))
        bins.push_back({{"from", from}, {"to", to}, {"count", count}});
    return value;
}

/// Each bin's count under its name.
Json counts_in_bins(const Json& histogram) {
    Json counts = Json::object();
    for (const Json& bin : histogram["bins"])
        counts[bin["from"].dump() + (bin["from"] == bin["to"] ? "" : " to " + bin["to"].dump())] = bin["count"];
    return counts;
}

std::string spread_of(const Json& histogram) {
    return fmt::format("{} to {}, median {}, mean {:.1f}", histogram.value("min", 0), histogram.value("max", 0),
                       histogram.value("median", 0.0), histogram.value("mean", 0.0));
}

struct Chart {
    std::string title;
    std::string remark;
    Json counts;
    std::uint64_t whole = 0;
};

/// The widths are those of all the charts, so that their bars line up.
Section chart_section(const Chart& chart, std::size_t label_width, std::size_t count_width) {
    constexpr int bar_width = 32;
    const std::uint64_t most = *std::max_element(chart.counts.begin(), chart.counts.end());
    Table table{{{}, {.style = Style::text}, {}, {}, {.style = Style::bar}}};
    for (const auto& [label, count] : chart.counts.items()) {
        const double percent = 100 * count.get<double>() / static_cast<double>(chart.whole);
        table.rows.push_back({"", render::padded_to(label, label_width),
                              fmt::format("{:>{}}", text::with_commas(count), count_width),
                              fmt::format("{:5.1f}%", percent), bar(count, most, bar_width)});
    }
    return {chart.title, chart.remark, table};
}

class Summary final : public Report {
public:
    void add(const GameFacts& game) override {
        ++games_;
        ++variants_[game.variant_name()];
        ++winners_[static_cast<std::size_t>(game.winner)];
        if (game.variant != nullptr) white_name_ = game.variant->side_name(games::Side::white);
        if (game.valid) lengths_.add(game.plies);
        if (!game.ending.empty()) ++endings_[std::string{game.ending}];
        if (const auto year = game.date ? game.date->year() : std::nullopt) years_.add(*year);
        for (const std::optional<int>& rating : game.ratings) {
            if (rating) ratings_.add(*rating);
        }
    }

    Json finish() override {
        constexpr int narrowest_length_bin = 10;
        constexpr int narrowest_rating_bin = 50;
        Json years = Json::object();
        for (const auto& [year, count] : years_.counts()) years[std::to_string(year)] = count;
        return {{"games", games_},
                {"valid", lengths_.count()},
                {"invalid", games_ - lengths_.count()},
                {"plies", lengths_.sum()},
                {"variants", commonest_first(variants_)},
                {"results",
                 {{"white", won_by(Winner::white)},
                  {"draw", won_by(Winner::draw)},
                  {"black", won_by(Winner::black)},
                  {"both_lost", won_by(Winner::neither)},
                  {"unfinished", won_by(Winner::open)}}},
                {"endings", commonest_first(endings_)},
                {"years", years},
                {"lengths", histogram_value(lengths_, narrowest_length_bin)},
                {"ratings", histogram_value(ratings_, narrowest_rating_bin)}};
    }

    std::vector<Section> sections(Json value) const override {
        std::string totals = text::counted(games_, "game");
        if (variants_.size() == 1) totals += " of " + variants_.begin()->first;
        if (value["invalid"] != 0) totals += fmt::format(", {} invalid", text::with_commas(value["invalid"]));
        std::vector<Section> all{{.notes = {totals + ", " + text::counted(lengths_.sum(), "half-move")}}};
        if (games_ == 0) return all;

        const std::vector<Chart> charts = charts_of(value);
        std::size_t label_width = 0;
        for (const Chart& chart : charts) {
            for (const auto& entry : chart.counts.items()) label_width = std::max(label_width, entry.key().size());
        }
        const std::size_t count_width = text::with_commas(std::max(games_, ratings_.count())).size();
        for (const Chart& chart : charts) {
            if (!chart.counts.empty()) all.push_back(chart_section(chart, label_width, count_width));
        }
        return all;
    }

    std::string csv(Json value) const override {
        Json rows;
        const auto add_row = [&](const std::string& section, const std::string& item, const Json& count) {
            rows.push_back({{"section", section}, {"item", item}, {"count", count}});
        };
        for (const auto& [key, part] : value.items()) {
            if (part.is_number()) {
                add_row("totals", key, part);
                continue;
            }
            const Json counts = part.contains("bins") ? counts_in_bins(part) : part;
            for (const auto& [item, count] : counts.items()) add_row(key, item, count);
        }
        return csv_of(rows, {"section", "item", "count"});
    }

private:
    std::uint64_t won_by(Winner winner) const { return winners_[static_cast<std::size_t>(winner)]; }

    std::vector<Chart> charts_of(const Json& value) const {
        Json results{{(variants_.size() == 1 ? white_name_ : "White") + " won", won_by(Winner::white)},
                     {"Drawn", won_by(Winner::draw)},
                     {"Black won", won_by(Winner::black)}};
        if (won_by(Winner::neither) > 0) results["Both lost"] = won_by(Winner::neither);
        if (won_by(Winner::open) > 0) results["Unfinished"] = won_by(Winner::open);
        Json years = counts_in_bins(histogram_value(years_, 1));
        if (!years.empty() && years_.count() < games_) years["Unknown"] = games_ - years_.count();
        return {{"Variants", "", variants_.size() > 1 ? value["variants"] : Json{}, games_},
                {"Results", "", results, games_},
                {"Decided on the board", "", value["endings"], games_},
                {"Half-moves", spread_of(value["lengths"]), counts_in_bins(value["lengths"]), lengths_.count()},
                {"Years", "", years, games_},
                {"Ratings", spread_of(value["ratings"]), counts_in_bins(value["ratings"]), ratings_.count()}};
    }

    std::uint64_t games_ = 0;
    std::array<std::uint64_t, 5> winners_{};
    std::string white_name_ = "White";
    CountsByName variants_;
    CountsByName endings_;
    Histogram lengths_;  ///< of the valid games
    Histogram years_;
    Histogram ratings_;
};

}  // namespace

std::unique_ptr<Report> summary_report() {
    return std::make_unique<Summary>();
}

}  // namespace movetext::stats

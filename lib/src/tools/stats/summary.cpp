#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "formats/csv.hpp"
#include "render/ink.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/stats/histogram.hpp"
#include "tools/stats/report.hpp"
#include "tools/stats/table.hpp"

namespace movetext::stats {
namespace {

using Counts = std::vector<std::pair<std::string, std::uint64_t>>;
using CountsByName = std::map<std::string, std::uint64_t>;

constexpr int narrowest_length_bin = 10;
constexpr int narrowest_rating_bin = 50;

Counts commonest_first(const CountsByName& by_name) {
    Counts counts{by_name.begin(), by_name.end()};
    std::stable_sort(counts.begin(), counts.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
    return counts;
}

Counts binned(const Histogram& histogram, int narrowest) {
    Counts counts;
    for (const auto& [from, to, count] : histogram.bins(narrowest))
        counts.emplace_back(from == to ? std::to_string(from) : fmt::format("{} to {}", from, to), count);
    return counts;
}

std::string spread_of(const Histogram& histogram) {
    if (histogram.count() == 0) return "";
    return fmt::format("{} to {}, median {}, mean {:.1f}", histogram.lowest(), histogram.highest(), histogram.median(),
                       histogram.mean());
}

struct Chart {
    std::string title;
    std::string remark;
    Counts counts;
    std::uint64_t whole = 0;
};

std::string chart_text(const Chart& chart, std::size_t label_width, std::size_t count_width, bool color) {
    constexpr int bar_width = 32;
    std::uint64_t most = 0;
    for (const auto& entry : chart.counts) most = std::max(most, entry.second);
    std::vector<Row> rows;
    for (const auto& [label, count] : chart.counts) {
        const double percent = 100 * static_cast<double>(count) / static_cast<double>(chart.whole);
        rows.push_back({"", render::padded_to(label, label_width),
                        fmt::format("{:>{}}", text::with_commas(count), count_width),
                        fmt::format("{:>6}", percent_text(percent)), bar(count, most, bar_width)});
    }
    return fmt::format("\n{}{}{}\n{}", render::inked(chart.title, render::ink::bold, color),
                       chart.remark.empty() ? "" : ": ", chart.remark, text_table({}, rows, "llrrl", color));
}

void write_counts(std::string_view name, const Counts& counts, text::JsonOutput& json) {
    json.key(name).begin_object();
    for (const auto& [label, count] : counts) json.key(label).count(count);
    json.end_object();
}

void write_histogram(std::string_view name, const Histogram& histogram, int narrowest, text::JsonOutput& json) {
    json.key(name).begin_object();
    json.key("count").count(histogram.count());
    if (histogram.count() > 0) {
        json.key("min").integer(histogram.lowest());
        json.key("max").integer(histogram.highest());
        json.key("median").real(histogram.median());
        json.key("mean").real(histogram.mean());
    }
    json.key("bins").begin_array();
    for (const auto& [from, to, count] : histogram.bins(narrowest)) {
        json.begin_object();
        json.key("from").integer(from);
        json.key("to").integer(to);
        json.key("count").count(count);
        json.end_object();
    }
    json.end_array();
    json.end_object();
}

class Summary final : public Report {
public:
    void add(const Sample& sample) override {
        ++games_;
        ++variants_[sample.variant_name()];
        ++winners_[static_cast<std::size_t>(sample.winner)];
        if (sample.variant != nullptr) white_name_ = sample.variant->side_name(games::Side::white);
        if (sample.valid) lengths_.add(sample.plies);
        if (!sample.ending.empty()) ++endings_[std::string{sample.ending}];
        if (const auto year = sample.date ? sample.date->year() : std::nullopt) years_.add(*year);
        for (const std::optional<int>& rating : sample.ratings) {
            if (rating) ratings_.add(*rating);
        }
    }

    std::string as_text(bool color) const override {
        std::string out = text::counted(games_, "game");
        if (variants_.size() == 1) out += " of " + text::printable(variants_.begin()->first);
        if (invalid() > 0) out += fmt::format(", {} invalid", text::with_commas(invalid()));
        out += fmt::format(", {}\n", text::counted(lengths_.sum(), "half-move"));
        if (games_ == 0) return out;

        const std::vector<Chart> all = charts();
        std::size_t label_width = 0;
        for (const Chart& chart : all) {
            for (const auto& entry : chart.counts) label_width = std::max(label_width, entry.first.size());
        }
        const std::size_t count_width = text::with_commas(std::max(games_, ratings_.count())).size();
        for (const Chart& chart : all) {
            if (!chart.counts.empty()) out += chart_text(chart, label_width, count_width, color);
        }
        return out;
    }

    std::string as_json() const override {
        text::JsonOutput json;
        json.begin_object();
        for (const auto& [name, count] : totals()) json.key(name).count(count);
        write_counts("variants", commonest_first(variants_), json);
        write_counts("results", results(), json);
        write_counts("endings", commonest_first(endings_), json);
        write_counts("years", each_year(), json);
        write_histogram("lengths", lengths_, narrowest_length_bin, json);
        write_histogram("ratings", ratings_, narrowest_rating_bin, json);
        json.end_object();
        return json_line(json);
    }

    std::string as_csv() const override {
        std::string out = "section,item,count\n";
        const auto write = [&](const std::string& section, const Counts& counts) {
            for (const auto& [item, count] : counts)
                formats::write_csv_row(Row{section, item, std::to_string(count)}, out);
        };
        write("totals", totals());
        write("variants", commonest_first(variants_));
        write("results", results());
        write("endings", commonest_first(endings_));
        write("years", each_year());
        write("lengths", binned(lengths_, narrowest_length_bin));
        write("ratings", binned(ratings_, narrowest_rating_bin));
        return out;
    }

private:
    std::uint64_t invalid() const { return games_ - lengths_.count(); }
    std::uint64_t won_by(Winner winner) const { return winners_[static_cast<std::size_t>(winner)]; }

    Counts totals() const {
        return {{"games", games_}, {"valid", lengths_.count()}, {"invalid", invalid()}, {"plies", lengths_.sum()}};
    }

    Counts results() const {
        return {{"white", won_by(Winner::white)},
                {"draw", won_by(Winner::draw)},
                {"black", won_by(Winner::black)},
                {"both_lost", won_by(Winner::neither)},
                {"unfinished", won_by(Winner::open)}};
    }

    Counts results_in_words() const {
        Counts counts{{(variants_.size() == 1 ? white_name_ : "White") + " won", won_by(Winner::white)},
                      {"Drawn", won_by(Winner::draw)},
                      {"Black won", won_by(Winner::black)}};
        if (won_by(Winner::neither) > 0) counts.emplace_back("Both lost", won_by(Winner::neither));
        if (won_by(Winner::open) > 0) counts.emplace_back("Unfinished", won_by(Winner::open));
        return counts;
    }

    Counts each_year() const {
        Counts counts;
        for (const auto& [year, count] : years_.counts()) counts.emplace_back(std::to_string(year), count);
        return counts;
    }

    std::vector<Chart> charts() const {
        Counts years = binned(years_, 1);
        if (!years.empty() && years_.count() < games_) years.emplace_back("Unknown", games_ - years_.count());
        return {{"Variants", "", variants_.size() > 1 ? commonest_first(variants_) : Counts{}, games_},
                {"Results", "", results_in_words(), games_},
                {"Decided on the board", "", commonest_first(endings_), games_},
                {"Half-moves", spread_of(lengths_), binned(lengths_, narrowest_length_bin), lengths_.count()},
                {"Years", "", years, games_},
                {"Ratings", spread_of(ratings_), binned(ratings_, narrowest_rating_bin), ratings_.count()}};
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

#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>

#include "tools/context.hpp"
#include "tools/stats/events/tie_breaks.hpp"

namespace movetext::tools {

enum class StatsReport : std::uint8_t {
    summary,
    explorer,
    cross_table,
    openings,
    players,
    standings,
    match,
    teams,
    ratings,
    player,
    repertoire,
    insights
};
enum class StatsFormat : std::uint8_t { text, json, csv, html };

inline constexpr std::pair<std::string_view, StatsReport> stats_report_names[] = {
    {"summary", StatsReport::summary},       {"crosstable", StatsReport::cross_table},
    {"explorer", StatsReport::explorer},     {"openings", StatsReport::openings},
    {"players", StatsReport::players},       {"standings", StatsReport::standings},
    {"match", StatsReport::match},           {"teams", StatsReport::teams},
    {"ratings", StatsReport::ratings},       {"player", StatsReport::player},
    {"repertoire", StatsReport::repertoire}, {"insights", StatsReport::insights}};

inline constexpr std::pair<std::string_view, games::Side> side_names[] = {
    {"white", games::Side::white}, {"black", games::Side::black}, {"red", games::Side::white}};

inline constexpr std::pair<std::string_view, StatsFormat> stats_format_names[] = {
    {"text", StatsFormat::text}, {"json", StatsFormat::json}, {"csv", StatsFormat::csv}, {"html", StatsFormat::html}};

struct StatsOptions {
    StatsReport report = StatsReport::summary;
    std::optional<StatsFormat> format;  ///< by default, from the output's name, else text
    std::optional<std::size_t> depth;   ///< of the opening tree, in half-moves
    std::optional<std::uint64_t> least_games;
    std::optional<stats::Pairing> pairing;  ///< of the standings; by default as each event looks
    std::vector<stats::TieBreak> tie_breaks;
    std::string points;    ///< "3,1,0"
    std::string sprt;      ///< "0,2"
    std::string anchor;    ///< "Name=2800"
    std::string position;  ///< of the explorer, as a FEN
    std::string moves;     ///< or as the way to it
    bool variations = false;
    std::string player;
    std::optional<games::Side> side;
    std::vector<std::string> repertoire;  ///< files or folders
    std::vector<std::string> openings;    ///< likewise
    std::string notation;
    bool no_index = false;
};

int summarise(Context& context, const StatsOptions& options);
/// The report as JSON, for a caller that writes it itself.
nlohmann::ordered_json report_value(Context& context, const StatsOptions& options);

}  // namespace movetext::tools

#include "tools/stats/choice.hpp"

#include <algorithm>
#include <cmath>

#include "text/strings.hpp"
#include "tools/stats/events/event_report.hpp"
#include "tools/stats/openings/explorer.hpp"
#include "tools/stats/preparation/preparation.hpp"
#include "tools/stats/strength/strength.hpp"
#include "tools/variants.hpp"

namespace movetext::stats {
namespace {

using tools::StatsReport;
using tools::UsageError;

/// Nothing if any is no number, or is further than `most` from 0.
std::vector<double> numbers_in(std::string_view list, double most) {
    std::vector<double> numbers;
    for (const std::string_view item : text::split(list, ',')) {
        const auto number = text::parse_number(text::trim(item));
        if (!number || !(std::abs(*number) <= most)) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<PointScale> point_scale(std::string_view written) {
    if (written.empty()) return std::nullopt;
    const std::vector<double> points = numbers_in(written, 1000);
    if (points.size() != 3 || !std::ranges::is_sorted(points, std::greater{}) || points[0] == points[2] ||
        points[2] < 0)
        throw UsageError{
            "--points needs the points for a win, a draw and a loss, falling from at most 1000 to at least 0, "
            "as in 3,1,0, not \"{}\"",
            written};
    return PointScale{points[0], points[1], points[2]};
}

std::optional<Sprt> hypotheses(std::string_view written) {
    if (written.empty()) return std::nullopt;
    const std::vector<double> elos = numbers_in(written, 200);
    if (elos.size() != 2 || elos[0] >= elos[1])
        throw UsageError{"--sprt needs two rising numbers between -200 and 200, as in --sprt=0,2, not \"{}\"", written};
    return Sprt{elos[0], elos[1]};
}

std::optional<Anchor> anchor(std::string_view written) {
    if (written.empty()) return std::nullopt;
    const std::size_t sign = written.rfind('=');
    const std::vector<double> elo = numbers_in(written.substr(sign + 1), 1e6);
    if (sign == 0 || sign == std::string_view::npos || elo.size() != 1)
        throw UsageError{"--anchor needs a name and a rating, as in Stockfish=3500, not \"{}\"", written};
    return Anchor{std::string{text::trim(written.substr(0, sign))}, elo[0]};
}

void check_options_suit(const tools::StatsOptions& options) {
    using enum StatsReport;
    const auto is_for_teams = [](TieBreak one) { return one >= TieBreak::board_points; };
    const bool of_events = options.report == standings || options.report == cross_table || options.report == teams;
    if (!of_events && (options.pairing || !options.tie_breaks.empty() || !options.points.empty()))
        throw UsageError{"--tiebreaks, --pairing and --points are for --report standings, crosstable and teams"};
    if (options.report != teams && std::ranges::any_of(options.tie_breaks, is_for_teams))
        throw UsageError{"the tie-breaks board_points, emgsb and emgsb_cut1 are for --report teams"};
    if (options.report == teams && std::ranges::count(options.tie_breaks, TieBreak::performance) > 0)
        throw UsageError{"the tie-break performance is for players, not teams"};
    if (options.report != explorer && !(options.position.empty() && options.moves.empty()))
        throw UsageError{"--position and --moves are for --report explorer"};
    if (options.report != match && !options.sprt.empty()) throw UsageError{"--sprt is for --report match"};
    if (options.report != ratings && !options.anchor.empty()) throw UsageError{"--anchor is for --report ratings"};
    if (options.variations && options.report != explorer && options.report != openings)
        throw UsageError{"--variations is for --report explorer and openings"};
}

void check_player_options(const tools::StatsOptions& options) {
    using enum StatsReport;
    if ((options.report == player || options.report == insights) && options.player.empty())
        throw UsageError{"--report player and --report insights need --player NAME; --report players lists the names"};
    if (options.report == repertoire && (options.repertoire.empty() || !options.side))
        throw UsageError{"--report repertoire needs --repertoire PATH, and --side white or --side black"};
    if (options.report != repertoire && !options.repertoire.empty())
        throw UsageError{"--repertoire is for --report repertoire"};
    if (options.report != repertoire && options.side && options.player.empty())
        throw UsageError{"--side needs --player"};
    if (options.report != player && !options.openings.empty()) throw UsageError{"--openings is for --report player"};
}

}  // namespace

ReportMaker::ReportMaker(tools::Context& context, const tools::StatsOptions& options, tools::StatsFormat format)
    : context_{context}, options_{options}, format_{format} {
    check_options_suit(options);
    check_player_options(options);
    if (!options.notation.empty()) tools::check_notation(context.catalog, options.notation);
    if (options.report == StatsReport::player) book_ = openings::Book::load(context, options.openings);
    if (options.report == StatsReport::repertoire)
        repertoire_ = Repertoire::read(context, options.repertoire, options.notation);
}

ChosenReport ReportMaker::make() const {
    const tools::StatsOptions& options = options_;
    const tools::StatsFormat format = format_;
    if (repertoire_)
        return {"Repertoire", repertoire_report(*repertoire_, options, context_.outputs.inputs().inputs.size() > 1)};
    const EventOptions event{options.pairing, options.tie_breaks, point_scale(options.points),
                             format == tools::StatsFormat::json || options.report == StatsReport::cross_table};
    const std::uint64_t least = options.least_games.value_or(1);
    const bool for_people = format == tools::StatsFormat::text || format == tools::StatsFormat::html;
    switch (options.report) {
        case StatsReport::standings: return {"Standings", standings_report(event)};
        case StatsReport::cross_table: return {"Cross table", cross_table_report(event)};
        case StatsReport::teams: return {"Team standings", teams_report(event)};
        case StatsReport::match: return {"Matches", match_report(least, hypotheses(options.sprt))};
        case StatsReport::ratings: return {"Ratings", ratings_report(least, anchor(options.anchor))};
        case StatsReport::explorer: return {"Explorer", explorer_report(context_, options)};
        case StatsReport::openings: return {"Openings", openings_report(options, for_people)};
        case StatsReport::players: return {"Players", players_report(least)};
        case StatsReport::player:
            return {"Preparation", player_report(book_, options, format == tools::StatsFormat::html)};
        case StatsReport::insights: return {"Insights", insights_report(options)};
        default: return {"Summary", summary_report()};
    }
}

}  // namespace movetext::stats

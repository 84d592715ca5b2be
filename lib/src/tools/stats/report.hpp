#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/index/question.hpp"
#include "pipeline/index/totals.hpp"
#include "query/fields/fields.hpp"
#include "tools/stats/game_facts.hpp"
#include "tools/stats/table.hpp"

namespace movetext::tools {
struct StatsOptions;
}

namespace movetext::stats {

/// Takes games one by one, and then gives what it found as one value. That value is the report in JSON, and the other
/// forms are made from it.
class Report {
public:
    virtual ~Report() = default;

    /// What this report needs of a game, which it may play through; nothing if it passes the game over. `seat` is the
    /// side of the player who was asked for. Any thread may call it.
    virtual std::optional<GameFacts> facts_of(const query::Subject& subject, games::Side /*seat*/) const {
        return GameFacts::of(subject.game);
    }
    /// Lets an index give less of every game. Where one player is chosen, each game must come alone and with its names.
    virtual void narrow(pipeline::index::Question& /*question*/) const {}
    virtual void add(const GameFacts& game) = 0;
    /// Takes games that an index has summed up, if the report has asked for that.
    virtual void add_totals(const pipeline::index::PositionTotals& /*totals*/) {}
    /// Is called once, after the last game.
    virtual Json finish() = 0;
    /// What seems wrong with the games as a whole.
    const std::vector<std::string>& warnings() const { return warnings_; }

    /// The value as people read it.
    virtual std::vector<Section> sections(Json value) const = 0;
    virtual std::string csv(Json value) const = 0;

protected:
    void warn(std::string warning) { warnings_.push_back(std::move(warning)); }

private:
    std::vector<std::string> warnings_;
};

/// Results, lengths, years and ratings. Its memory does not grow with the number of games.
std::unique_ptr<Report> summary_report();

/// A tree for each variant. With `shorten` and without `least_games`, it leaves out lines under one percent of the
/// games.
std::unique_ptr<Report> openings_report(const tools::StatsOptions& options, bool shorten);

/// A record for each name and variant.
std::unique_ptr<Report> players_report(std::uint64_t least_games);

}  // namespace movetext::stats

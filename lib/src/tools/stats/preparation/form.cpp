#include "tools/stats/preparation/form.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace movetext::stats {

Form::Form(const GameFacts& game, games::Side side) : score_{Score::of(game, side)} {
    if (!game.is_rated()) return;
    const auto own = game.ratings[index(side)];
    const auto theirs = game.ratings[index(~side)];
    const double expected = own && theirs ? 1 / (1 + std::pow(10, (*theirs - *own) / 400.0)) : 0.5;
    played_ = 1;
    made_ = game.share(side);
    expected_ = expected;
    variance_ = expected * (1 - expected);  // as if no game were drawn, which errs on the side of caution
    if (!theirs) return;
    opponents_.add(theirs);
    made_against_rated_ = game.share(side);
}

Form& Form::operator+=(const Form& more) {
    score_ += more.score_;
    opponents_.add(more.opponents_);
    made_against_rated_ += more.made_against_rated_;
    played_ += more.played_;
    made_ += more.made_;
    expected_ += more.expected_;
    variance_ += more.variance_;
    return *this;
}

std::optional<double> Form::clear_shortfall() const {
    constexpr std::uint64_t least_games = 6;
    constexpr double least_share = 0.1;
    constexpr double least_deviations = 2.3;  // chance gives as much once in a hundred times
    if (played_ < least_games || expected_ - made_ < least_share * static_cast<double>(played_)) return std::nullopt;
    const double deviations = (expected_ - made_) / std::sqrt(variance_);
    return deviations >= least_deviations ? std::optional{deviations} : std::nullopt;
}

void Form::write(Json& object) const {
    score_.write(object);
    if (played_ > 0) object["expected"] = std::round(1000 * expected_ / static_cast<double>(played_)) / 10;
    if (const auto mean = opponents_.value()) {
        const long percent = std::lround(100 * made_against_rated_ / static_cast<double>(opponents_.count));
        object["performance"] = static_cast<int>(*mean) + rating_difference(percent);
    }
}

Table results_table(Json rows, Column first, const std::vector<Column>& more) {
    for (Json& row : rows) {
        const double games = row["games"];
        for (const char* key : {"wins", "draws", "losses"}) row["bar"].push_back(100 * row.value(key, 0.0) / games);
    }
    std::vector<Column> columns = Score::columns(std::move(first));
    columns.push_back({"Score", "score", Style::percent, true});
    columns.insert(columns.end(), more.begin(), more.end());
    columns.push_back({"", "bar", Style::shares});
    return table_of(rows, std::move(columns));
}

}  // namespace movetext::stats

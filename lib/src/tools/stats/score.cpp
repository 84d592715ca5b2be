#include "tools/stats/score.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace movetext::stats {

double to_thousandths(double number) {
    return std::round(number * 1000) / 1000 + 0.0;  // the sum is never -0
}

double to_tenths(double number) {
    return std::round(number * 10) / 10 + 0.0;
}

int rating_difference(long percent) {
    constexpr std::array<int, 51> from_half{0,   7,   14,  21,  29,  36,  43,  50,  57,  65,  72,  80,  87,
                                            95,  102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184, 193,
                                            202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336,
                                            351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800};
    const int difference = from_half[static_cast<std::size_t>(std::min(std::abs(percent - 50), 50L))];
    return percent < 50 ? -difference : difference;
}

Score Score::of(const GameFacts& game, games::Side side, std::uint64_t times) {
    Score score{.thousandths = std::llround(1000 * game.points(side)) * static_cast<std::int64_t>(times)};
    if (game.winner == Winner::open) {
        score.unfinished = times;
    } else if (game.winner == Winner::draw || (game.winner == Winner::neither && game.share(side) > 0)) {
        score.draws = times;
    } else {
        (game.winner == as_winner(side) ? score.wins : score.losses) = times;
    }
    return score;
}

std::optional<double> Score::percent() const {
    if (finished() == 0) return std::nullopt;
    return std::round(500 * static_cast<double>(2 * wins + draws) / static_cast<double>(finished())) / 10;
}

void Score::write(Json& object) const {
    object["games"] = games();
    object["wins"] = wins;
    object["draws"] = draws;
    object["losses"] = losses;
    object["unfinished"] = unfinished;
    object["points"] = points();
    if (const auto share = percent()) object["score"] = *share;
}

std::vector<Column> Score::columns(Column first) {
    return {std::move(first),
            {"Games", "games", Style::count},
            {"Won", "wins", Style::count},
            {"Drawn", "draws", Style::count},
            {"Lost", "losses", Style::count}};
}

void sort_by_games(Json& rows) {
    std::stable_sort(rows.begin(), rows.end(), [](const Json& a, const Json& b) { return a["games"] > b["games"]; });
}

void MeanRating::add(std::optional<int> rating) {
    sum += static_cast<std::uint64_t>(rating.value_or(0));
    count += rating ? 1 : 0;
}

std::optional<std::uint64_t> MeanRating::value() const {
    return count == 0 ? std::nullopt : std::optional{(sum + count / 2) / count};
}

void LineScore::add(const GameFacts& game, games::Side side) {
    // Counted as one side's loss, a game that both lost would be a win for the other.
    game.winner == Winner::neither ? void(++score.unfinished) : score.add(game, side);
    if (game.winner <= Winner::black) ++wins[static_cast<std::size_t>(game.winner)];
}

void LineScore::write(Json& object) const {
    object["games"] = score.games();
    object["white"] = wins[0];
    object["draws"] = score.draws;
    object["black"] = wins[1];
    if (const auto share = score.percent()) object["score"] = *share;
}

std::vector<Column> LineScore::columns(const games::Variant& variant, games::Side side) {
    return {{variant.name, "san", Style::text},
            {"Games", "games", Style::count},
            {variant.side_names[0], "white", Style::count},
            {"Drawn", "draws", Style::count},
            {variant.side_names[1], "black", Style::count},
            {"For " + variant.side_name(side), "score", Style::percent}};
}

}  // namespace movetext::stats

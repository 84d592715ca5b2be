#include "query/search/horizon.hpp"

#include <algorithm>

#include "games/variant.hpp"
#include "query/search/target.hpp"

namespace movetext::query {

Horizon::Stock Horizon::Stock::of(const games::Position& position) {
    constexpr games::CellSet second_rank{0xFF00};
    constexpr games::CellSet seventh_rank{0xFF'0000'0000'0000};
    Stock stock{.men = position.variant().men_only_leave ? count_men(position) : 0};
    if (position.variant().orthodox)
        stock.unmoved_pawns = (position.cells_of('P') & second_rank) | (position.cells_of('p') & seventh_rank);
    return stock;
}

void Horizon::add(const games::Position& position) {
    if (may_follow(position)) return;
    const Stock stock = Stock::of(position);
    std::erase_if(least_, [&](const Stock& other) { return other.covers(stock); });
    least_.push_back(stock);
}

bool Horizon::may_follow(const games::Position& position) const {
    return std::ranges::any_of(least_,
                               [stock = Stock::of(position)](const Stock& other) { return stock.covers(other); });
}

int Horizon::fewest_men() const {
    return least_.empty() ? 0 : std::ranges::min(least_, {}, &Stock::men).men;
}

}  // namespace movetext::query

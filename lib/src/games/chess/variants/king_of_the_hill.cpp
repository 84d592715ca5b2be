#include "games/chess/variants/variants.hpp"

namespace movetext::games::chess {
namespace {

/// A king that reaches one of the four centre squares wins.
class KingOfTheHill final : public Rules {
public:
    explicit KingOfTheHill(bool shuffled) : Rules{shuffled, {.has_goal = true}} {}

    [[gnu::always_inline]] Played short_cut(const State& before, std::string_view word, Step<State, Move>& next) const {
        return goal(before) ? left_to_the_rules : play_orthodox_san(before, word, next);
    }

    std::optional<Ending> goal(const State& state) const override {
        constexpr Bitboard hill = (file_squares(3) | file_squares(4)) & (rank_squares(3) | rank_squares(4));
        const Bitboard arrived = state.board.men(Role::king) & hill;
        if (arrived == 0) return std::nullopt;
        return Ending{"king-in-centre", "a king's arrival in the centre",
                      state.board.side_at(Square::first_of(arrived))};
    }
};

}  // namespace

std::unique_ptr<Position> start_king_of_the_hill(const Variant& variant) {
    return make_position<KingOfTheHill>(variant, variant.shuffled);
}

}  // namespace movetext::games::chess

#include "games/chess/variants/variants.hpp"

namespace movetext::games::server {
namespace {

/// A king that reaches one of the four centre squares wins.
class KingOfTheHill final : public Laws {
public:
    std::optional<Ending> goal(const State& state) const override {
        constexpr Bitboard hill =
            (chess::file_squares(3) | chess::file_squares(4)) & (chess::rank_squares(3) | chess::rank_squares(4));
        const Bitboard arrived = state.board.men(Role::king) & hill;
        if (arrived == 0) return std::nullopt;
        return Ending{"king-in-centre", "a king's arrival in the centre",
                      state.board.side_at(Square::first_of(arrived))};
    }
};

}  // namespace

SharedLaws king_of_the_hill_laws() {
    return std::make_shared<KingOfTheHill>();
}

}  // namespace movetext::games::server

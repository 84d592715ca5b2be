#include "games/chess/view.hpp"

namespace movetext::games::chess {

const std::shared_ptr<const Layout>& View::layout() {
    static const auto board = std::make_shared<const Layout>(Layout::lettered(8, 8, Surface::chequered,
                                                                              {{'K', "king", Shape::king, 0},
                                                                               {'Q', "queen", Shape::queen, 9},
                                                                               {'R', "rook", Shape::rook, 5},
                                                                               {'B', "bishop", Shape::bishop, 3},
                                                                               {'N', "knight", Shape::knight, 3},
                                                                               {'P', "pawn", Shape::pawn, 1}}));
    return board;
}

std::string View::hands(const State& state) {
    std::string men;
    for (const Side side : {Side::white, Side::black}) {
        for (const Role role : {Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn}) {
            men.append(state.in_hand(side, role), letter_for(side, letter_of(role)));
        }
    }
    return men;
}

MoveDetails View::details(const State& before, Move move) {
    if (move.kind == Move::Kind::pass) return {};
    if (move.kind == Move::Kind::castling) {
        return {.from = move.from.cell(), .to = move.castled_king().cell(), .piece = 'K', .castling = true};
    }
    const auto letter = [](Role role) { return role == Role::none ? '\0' : letter_of(role); };
    return {.from = is_drop(move) ? no_cell : move.from.cell(),
            .to = move.to.cell(),
            .piece = letter_of(move.role),
            .captured = letter(before.board.role_at(move.victim())),
            .promotion = letter(move.promotion),
            .en_passant = move.kind == Move::Kind::en_passant};
}

}  // namespace movetext::games::chess

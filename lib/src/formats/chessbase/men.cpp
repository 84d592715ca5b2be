#include "formats/chessbase/men.hpp"

#include <algorithm>
#include <utility>

namespace movetext::formats::chessbase {

const Men& Men::usual() {
    static const Men start = [] {
        using enum Kind;
        Men men;
        Square square = 0;
        for (const Kind kind : {rook, knight, bishop, queen, king, bishop, knight, rook}) {
            men.put(square, {kind, false});
            men.put(square + 1, {pawn, false});
            men.put(square + 6, {pawn, true});
            men.put(square + 7, {kind, true});
            square += 8;
        }
        return men;
    }();
    return start;
}

/// Only three pieces of a kind have numbers.
void Men::put(Square square, Man man) {
    board_[square] = man;
    Numbered& squares = numbered(man);
    const auto end = man.kind == Kind::pawn ? squares.end() : squares.begin() + 3;
    if (const auto free = std::find(squares.begin(), end, 0); free != end) *free = square + 1;
}

std::optional<Square> Men::find(Kind kind, std::size_t number) const {
    const std::uint8_t entry = numbered_[black_to_move][static_cast<std::size_t>(kind)][number];
    return entry == 0 ? std::nullopt : std::optional<Square>{entry - 1};
}

/// Pawns keep their numbers, while pieces close the gap.
void Men::remove(Square square) {
    const Man man = std::exchange(board_[square], {});
    if (man.kind == Kind::none) return;
    Numbered& squares = numbered(man);
    const auto entry = std::ranges::find(squares, square + 1);
    if (entry == squares.end()) return;
    *entry = 0;
    if (man.kind != Kind::pawn) std::rotate(entry, entry + 1, squares.end());
}

void Men::renumber(Man man, Square from, Square to) {
    // On a copy, so that the compiler sees that the entries can change at once.
    Numbered squares = numbered(man);
    const auto old = static_cast<std::uint8_t>(from + 1);
    const auto now = static_cast<std::uint8_t>(to + 1);
    for (std::uint8_t& entry : squares) entry = entry == old ? now : entry;
    numbered(man) = squares;
    board_[to] = man;
}

void Men::move(Square from, Square to, Kind promotion) {
    const Man man = board_[from];
    const bool en_passant = man.kind == Kind::pawn && from / 8 != to / 8 && board_[to].kind == Kind::none;
    if (from != to) remove(en_passant ? to / 8 * 8 + from % 8 : to);
    if (promotion != Kind::none) {
        remove(from);
        put(to, {promotion, man.black});
    } else {
        board_[from] = {};
        renumber(man, from, to);
    }
    pass();
}

bool Men::castle(bool king_side) {
    const Man rook{Kind::rook, black_to_move};
    const auto king = find(Kind::king, 0);
    if (!king) return false;
    const auto on_file = [&](int file) { return static_cast<Square>(8 * file + *king % 8); };
    const Square rook_square = on_file(rook_files[black_to_move][king_side]);
    if (board_[rook_square] != rook) return false;
    board_[rook_square] = board_[*king] = {};
    renumber(rook, rook_square, on_file(king_side ? 5 : 3));
    renumber({Kind::king, black_to_move}, *king, on_file(king_side ? 6 : 2));
    pass();
    return true;
}

}  // namespace movetext::formats::chessbase

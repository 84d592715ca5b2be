#include "formats/chessbase/men.hpp"

#include <utility>

namespace movetext::formats::chessbase {

namespace {

/// The lowest bit of the first byte with this value, which is below 128; 0 if there is none.
std::uint64_t first_byte_with(unsigned value, std::uint64_t bytes) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    const std::uint64_t equal = ((bytes ^ value * ones) - ones) >> 7U & ones;
    return equal & (0 - equal);
}

}  // namespace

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
    const std::uint64_t free = first_byte_with(0, numbered(man));
    if (man.kind() == Kind::pawn || free < 1U << 24U) numbered(man) |= free * (square + 1U);
}

std::optional<Square> Men::find(Kind kind, std::size_t number) const {
    const auto entry = static_cast<std::uint8_t>(numbered_[Man{kind, black_to_move}.index()] >> 8 * number);
    return entry == 0 ? std::nullopt : std::optional<Square>{entry - 1};
}

/// Pawns keep their numbers, while pieces close the gap.
void Men::remove(Square square) {
    const Man man = std::exchange(board_[square], {});
    Numbered& squares = numbered(man);
    const std::uint64_t earlier = first_byte_with(square + 1U, squares) - 1;
    squares = (squares & earlier) | (squares >> 8U & ~earlier) << (man.kind() == Kind::pawn ? 8U : 0U);
}

void Men::renumber(Man man, Square from, Square to) {
    numbered(man) ^= first_byte_with(from + 1U, numbered(man)) * ((from + 1U) ^ (to + 1U));
    board_[to] = man;
}

void Men::move(Square from, Square to, Kind promotion) {
    const Man man = board_[from];
    const bool en_passant = (man.kind() == Kind::pawn) & (from / 8 != to / 8) & (board_[to].kind() == Kind::none);
    if (from != to) remove(en_passant ? to / 8 * 8 + from % 8 : to);
    if (promotion != Kind::none) {
        remove(from);
        put(to, {promotion, man.is_black()});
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

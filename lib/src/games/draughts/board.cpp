#include "games/draughts/board.hpp"

#include <algorithm>
#include <cstdlib>

namespace movetext::games::draughts {

Board::Board(const Facts& facts, Side corner)
    : shape_{facts.board}, algebraic_{facts.writing.algebraic}, corner_{corner} {
    for (int rank = shape_.ranks - 1; rank >= 0; --rank) {
        for (int file = 0; file < shape_.files; ++file) add_square(file, rank);
    }
    if (shape_.squares == Squares::all) {
        add_axis(0, 1);
        add_axis(1, 0);
    } else {
        add_axis(-1, 1);
        add_axis(1, 1);
    }
    if (facts.moves.straight_captures) {
        add_axis(0, 2);
        add_axis(2, 0);
    }
    for (const Side side : {Side::white, Side::black}) {
        for (Direction direction = 0; direction < plain_directions; ++direction) {
            man_steps_[index(side)][nowhere + step(direction)] = (onward(side) >> direction & 1U) != 0;
        }
    }
    name_squares();
    draw_layout();
}

int Board::offset(int file, int rank) const {
    const int place = rank * stride + file;
    return shape_.squares == Squares::all ? place : place / 2;
}

Square Board::at(int file, int rank) const {
    if (file < 0 || file >= shape_.files || rank < 0 || rank >= shape_.ranks) return nowhere;
    const Squares colour = (file + rank) % 2 == 0 ? Squares::with_a1 : Squares::without_a1;
    return shape_.squares == colour || shape_.squares == Squares::all ? static_cast<Square>(offset(file, rank))
                                                                      : nowhere;
}

void Board::add_square(int file, int rank) {
    const Square square = at(file, rank);
    if (square == nowhere) return;
    all_ |= bit(square);
    squares_.push_back(square);
    places_[square] = {static_cast<std::uint8_t>(file), static_cast<std::uint8_t>(rank), 0};
    for (const Side side : {Side::white, Side::black}) {
        const int row = side == Side::white ? rank : shape_.ranks - 1 - rank;
        if (row >= shape_.first_row && row < shape_.first_row + shape_.rows) home_[index(side)] |= bit(square);
        if (row == shape_.ranks - 1) far_rank_[index(side)] |= bit(square);
    }
}

void Board::add_axis(int files, int ranks) {
    const Direction up = directions_++;
    const Direction down = directions_++;
    steps_[up] = offset(files, ranks);
    steps_[down] = -steps_[up];
    const Directions sideways = ranks == 0 ? 1U << up | 1U << down : 0;
    onward_[index(Side::white)] |= 1U << up | sideways;
    onward_[index(Side::black)] |= 1U << down | sideways;
}

void Board::name_squares() {
    for (auto& row : by_name_) row.fill(nowhere);
    for (const Square square : squares_) {
        const int digit = named_rank(rank(square)) + 1;
        if (digit < 10) by_name_['a' + named_file(file(square))][digit] = square;
    }
    if (shape_.numbering == Numbering::none) return;
    if (shape_.numbering == Numbering::from_white) std::reverse(squares_.begin(), squares_.end());
    std::uint8_t number = 0;
    for (const Square square : squares_) {
        places_[square].number = ++number;
        by_name_['0' + number / 10][number % 10] = square;
    }
}

void Board::draw_layout() {
    const Surface surface = shape_.squares == Squares::all       ? Surface::plain
                            : shape_.squares == Squares::with_a1 ? Surface::chequered
                                                                 : Surface::inverted;
    Layout layout = Layout::lettered(shape_.files, shape_.ranks, surface,
                                     {{'K', "king", Shape::crowned, 3}, {'M', "man", Shape::man, 1}});
    Layout turned = layout;
    std::reverse(turned.file_labels.begin(), turned.file_labels.end());
    std::reverse(turned.rank_labels.begin(), turned.rank_labels.end());
    Layout numbered = layout;
    if (has_numbers()) {
        numbered.numbers.resize(shape_.files * shape_.ranks);
        for (const Square square : squares_) numbered.numbers[cell(square)] = std::to_string(number(square));
    }
    layout.relabelled = {{notation::numeric, std::make_shared<const Layout>(numbered)},
                         {notation::algebraic, std::make_shared<const Layout>(layout)},
                         {notation::from_black, std::make_shared<const Layout>(std::move(turned))}};
    if (!algebraic_) layout.numbers = std::move(numbered.numbers);
    layout_ = std::make_shared<const Layout>(std::move(layout));
}

void Board::append_name(Square square, bool algebraic, std::string& out) const {
    const bool by_letter = algebraic || !has_numbers();
    if (by_letter) out += static_cast<char>('a' + named_file(file(square)));
    const int value = by_letter ? named_rank(rank(square)) + 1 : number(square);
    if (value >= 10) out += static_cast<char>('0' + value / 10);
    out += static_cast<char>('0' + value % 10);
}

std::optional<Line> Board::line(Square from, Square to) const {
    const int across = std::abs(file(to) - file(from));
    const int along = std::abs(rank(to) - rank(from));
    const bool straight = across == 0 || along == 0;
    if (from == to || (!straight && across != along)) return std::nullopt;
    const int length = std::max(across, along) / (straight && shape_.squares != Squares::all ? 2 : 1);
    for (Direction direction = 0; direction < directions_; ++direction) {
        if (steps_[direction] * length == to - from) return Line{direction, length};
    }
    return std::nullopt;
}

}  // namespace movetext::games::draughts

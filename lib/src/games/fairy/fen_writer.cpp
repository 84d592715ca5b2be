#include <fmt/core.h>

#include <utility>

#include "games/fairy/castling.hpp"
#include "games/fairy/fen.hpp"
#include "games/fairy/legality.hpp"

namespace movetext::games::fairy {
namespace {

std::string board_field(const Rulebook& book, const State& state) {
    std::string field;
    for (int rank = book.ranks - 1; rank >= 0; --rank) {
        int gap = 0;
        for (int file = 0; file < book.files; ++file) {
            const Square square = square_at(file, rank);
            if (state.board[square] == no_man) {
                ++gap;
                continue;
            }
            if (gap > 0) field += std::to_string(std::exchange(gap, 0));
            field += state.board[square];
            if (state.promoted.has(square)) field += '~';
        }
        if (gap > 0) field += std::to_string(gap);
        if (rank > 0) field += '/';
    }
    return book.has_hands() ? fmt::format("{}[{}]", field, write_hands(book, state)) : field;
}

std::string castling_field(const Rulebook& book, const State& state) {
    std::string field;
    for (const Side side : {Side::white, Side::black}) {
        for (const Wing wing : {Wing::king, Wing::queen}) {
            const Square rook = state.castling_rook(side, wing);
            if (rook == nowhere) continue;
            const char wing_letter = wing == Wing::king ? 'K' : 'Q';
            field += man_of(side, rook == outermost_rook(book, state, side, wing) ? wing_letter : file_letter(rook));
        }
    }
    return field.empty() ? "-" : field;
}

std::string en_passant_field(const Rulebook& book, const State& state) {
    if (!can_take_en_passant(book, state)) return "-";
    const bool straight = state.passed.size() == 1 && book.neighbours(state.passer).has(state.passed.first()) &&
                          file_of(state.passed.first()) == file_of(state.passer);
    std::string field;
    for (const Square square : straight ? state.passed : state.passed | SquareSet::of(state.passer)) {
        field += square_name(square);
    }
    return field;
}

}  // namespace

std::string write_hands(const Rulebook& book, const State& state) {
    std::string men;
    for (const Side side : {Side::white, Side::black}) {
        for (const Man man : book.men(side)) men.append(state.in_hand(man), man);
    }
    return men;
}

std::string write_fen(const Rulebook& book, const State& state) {
    const std::string checks =
        book.check_counting ? fmt::format(" {}+{}", state.checks_needed[0], state.checks_needed[1]) : "";
    return fmt::format("{} {} {} {}{} {} {}", board_field(book, state), state.turn == Side::white ? 'w' : 'b',
                       castling_field(book, state), en_passant_field(book, state), checks, state.quiet_plies,
                       state.half_move / 2 + 1);
}

}  // namespace movetext::games::fairy

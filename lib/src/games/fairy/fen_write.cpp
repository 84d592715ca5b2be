#include <fmt/core.h>

#include "games/fairy/castling.hpp"
#include "games/fairy/fen.hpp"
#include "games/fairy/legality.hpp"
#include "games/fen_fields.hpp"

namespace movetext::games::fairy {
namespace {

std::string board_field(const Rulebook& book, const State& state) {
    std::string promoted;
    if (!state.promoted.empty()) {
        for (const Square square : book.board()) promoted += state.promoted.has(square) ? '~' : ' ';
    }
    const std::string field = write_board_field(cells_of(book, state), book.files, promoted);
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

std::string cells_of(const Rulebook& book, const State& state) {
    std::string cells;
    cells.reserve(square_count);
    for (const Square square : book.board())
        cells += state.board[square] == no_man ? Diagram::empty : state.board[square];
    return cells;
}

std::string write_hands(const Rulebook& book, const State& state) {
    std::string men;
    for (const Side side : {Side::white, Side::black}) {
        for (const Man man : book.men(side)) men.append(state.in_hand(man), man);
    }
    return men;
}

std::string write_fen(const Rulebook& book, const State& state) {
    const std::string checks = book.check_counting ? " " + write_checks_field(state.checks_needed) : "";
    return fmt::format("{} {} {} {}{} {} {}", board_field(book, state), state.turn == Side::white ? 'w' : 'b',
                       castling_field(book, state), en_passant_field(book, state), checks, state.quiet_plies,
                       state.half_move / 2 + 1);
}

}  // namespace movetext::games::fairy

// Position strings: 64 squares from a1 and the side to move, or the chess-like FEN that Edax writes.
#include <fmt/format.h>

#include "games/othello/rules.hpp"
#include "text/unicode.hpp"

namespace movetext::games::othello {
namespace {

std::optional<Side> colour_of(char mark) {
    const char letter = text::to_upper(mark);
    if (letter == 'X' || letter == '*' || letter == 'B') return Side::black;
    if (letter == 'O' || letter == 'W') return Side::white;
    return std::nullopt;
}

State with_turn(State state, std::string_view mark) {
    const auto side = mark.size() == 1 ? colour_of(mark[0]) : std::nullopt;
    if (!side) throw BadFen{"it must end with the side to move, X or O"};
    state.offer_turn(*side);
    state.half_move = state.turn == Side::black ? 0 : 1;
    return state;
}

State read_squares(std::string_view fen) {
    std::string marks;
    for (const std::string_view part : text::words(fen)) marks += part;
    if (marks.ends_with(';')) marks.pop_back();
    if (marks.size() != square_count + 1) {
        throw BadFen{
            fmt::format("it has {} characters, not 64 squares and the side to move", text::count_characters(marks))};
    }
    State state;
    for (Square square = 0; square < square_count; ++square) {
        if (const auto side = colour_of(marks[square])) {
            state.discs[index(*side)] |= bit(square);
        } else if (marks[square] != '-' && marks[square] != '.') {
            throw BadFen{fmt::format("{} must be X, O or -", square_name(square))};
        }
    }
    return with_turn(state, std::string_view{marks}.substr(square_count));
}

State read_rows(std::string_view fen) {
    const auto fields = text::words(fen);
    const auto rows = text::split(fields[0], '/');
    if (rows.size() != board_size) throw BadFen{fmt::format("it has {} rows, not 8", rows.size())};
    State state;
    for (int row = 0; row < board_size; ++row) {
        int column = 0;
        for (const char mark : rows[board_size - 1 - row]) {
            const bool disc = mark == 'p' || mark == 'P';
            if (!disc && !text::is_digit(mark))
                throw BadFen{fmt::format("row {} may hold only p, P and digits", row + 1)};
            if (disc && column < board_size) {
                state.discs[index(mark == 'p' ? Side::black : Side::white)] |= bit(row * board_size + column);
            }
            column += disc ? 1 : mark - '0';
        }
        if (column != board_size) throw BadFen{fmt::format("row {} has {} squares, not 8", row + 1, column)};
    }
    return with_turn(state, fields.size() > 1 ? fields[1] : "");
}

}  // namespace

SetUp<State> Othello::set_up(std::string_view fen, Rigour /*rigour*/) const {
    return {fen.find('/') == std::string_view::npos ? read_squares(fen) : read_rows(fen)};
}

std::string Othello::fen(const State& state) const {
    std::string out(square_count, '-');
    for (Square square = 0; square < square_count; ++square) {
        if ((state.discs[index(Side::black)] & bit(square)) != 0) out[square] = 'X';
        if ((state.discs[index(Side::white)] & bit(square)) != 0) out[square] = 'O';
    }
    return out + (state.turn == Side::black ? " X" : " O");
}

}  // namespace movetext::games::othello

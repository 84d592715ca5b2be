#include "games/chess/fen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/chess/wording.hpp"
#include "games/fen_fields.hpp"
#include "games/letters.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::games::chess {
namespace {

constexpr int most_quiet_plies = 9999;

tl::expected<Board, std::string> parse_board(std::string_view field) {
    const auto rows = text::split(field, '/');
    if (rows.size() != 8) return tl::unexpected{fmt::format("the board has {} ranks, not 8", rows.size())};
    Board board;
    for (int rank = 0; rank < 8; ++rank) {
        const std::string_view row = rows[7 - rank];
        int file = 0;
        for (std::size_t at = 0; at < row.size(); ++at) {
            const char letter = row[at];
            if (letter >= '1' && letter <= '8') {
                file += letter - '0';
                continue;
            }
            const Role role = role_of(text::to_upper(letter));
            if (role == Role::none) {
                const std::string_view shown = row.substr(at, text::first_character(row.substr(at)).size);
                return tl::unexpected{fmt::format("'{}' on rank {} is not a piece", shown, rank + 1)};
            }
            if (file < 8) board.put(side_of_letter(letter), role, {file, rank});
            ++file;
        }
        if (file != 8) return tl::unexpected{fmt::format("rank {} has {} squares, not 8", rank + 1, file)};
    }
    return board;
}

/// The rook that a castling letter stands for under Chess960's rules, as a set of one or none.
Bitboard castling_rook(const Board& board, char letter) {
    const Side side = side_of_letter(letter);
    const Bitboard home = rank_squares(home_rank(side));
    const Bitboard king = board.men(side, Role::king) & home;
    const Bitboard rooks = board.men(side, Role::rook) & home;
    if (king == 0 || several(king)) return 0;
    switch (text::to_lower(letter)) {
        case 'k': return std::bit_floor(rooks) & ~(king - 1);
        case 'q': return rooks & ~(rooks - 1) & (king - 1);
        default: return rooks & file_squares(text::to_lower(letter) - 'a');
    }
}

bool is_orthodox(const Board& board, Side side, Bitboard rook) {
    return (rook & (file_squares(0) | file_squares(7))) != 0 && board.king(side).file() == 4;
}

/// File letters ask for Chess960. So do `KQkq` on a shuffled rank, unless one of them fits no rook at all: that shows
/// rights left over from a position editor.
bool needs_shuffled_castling(const Board& board, std::string_view field) {
    if (field.find_first_not_of("KQkq") != std::string_view::npos) return true;
    bool unorthodox = false;
    for (const char letter : field) {
        const Bitboard rook = castling_rook(board, letter);
        if (rook == 0) return false;
        unorthodox |= !is_orthodox(board, side_of_letter(letter), rook);
    }
    return unorthodox;
}

void add_castling(std::string_view field, SetUp<State>& set) {
    State& state = set.state;
    state.shuffled |= needs_shuffled_castling(state.board, field);
    for (const char letter : field) {
        const Side side = side_of_letter(letter);
        const Bitboard rook = castling_rook(state.board, letter);
        const Bitboard below_king = (state.board.men(side, Role::king) & rank_squares(home_rank(side))) - 1;
        const Bitboard wing = state.board.men(side) & ((rook & below_king) != 0 ? below_king : ~below_king);
        if (rook != 0 && (state.castling & wing & ~rook) == 0 &&
            (state.shuffled || is_orthodox(state.board, side, rook))) {
            state.castling |= rook;
        } else {
            set.dropped.push_back(
                fmt::format("the castling right '{}' is dropped: {}'s king and rook do not stand for it", letter,
                            colour_name(side)));
        }
    }
}

void add_en_passant(Square passed, SetUp<State>& set) {
    State& state = set.state;
    const bool white = state.turn() == Side::white;
    const Square pawn{passed.file(), white ? 4 : 3};
    const Square start{passed.file(), white ? 6 : 1};
    if (passed.rank() == (white ? 5 : 2) && (state.board.men(~state.turn(), Role::pawn) & pawn.bit()) != 0 &&
        (state.board.occupied() & (passed.bit() | start.bit())) == 0) {
        state.passed_files = static_cast<std::uint8_t>(1U << passed.file());
    } else {
        set.dropped.push_back(
            fmt::format("the en passant square {} is dropped: no pawn can just have passed it", passed.name()));
    }
}

std::string castling_field(const State& state) {
    std::string field;
    for (const Side side : {Side::white, Side::black}) {
        std::string letters;
        for (const Square rook : Each{state.castling & state.board.men(side)}) {
            const char wing = letter_for(side, rook.file() > state.board.king(side).file() ? 'k' : 'q');
            letters.insert(
                0, 1, castling_rook(state.board, wing) == rook.bit() ? wing : letter_for(side, rook.file_letter()));
        }
        field += letters;
    }
    return field.empty() ? "-" : field;
}

}  // namespace

tl::expected<SetUp<State>, std::string> parse_fen(std::string_view fen, bool shuffled) {
    auto fields = text::words(fen);
    if (fields.empty()) return tl::unexpected{std::string{"it is empty"}};
    const auto board = parse_board(fields[0]);
    if (!board) return tl::unexpected{board.error()};
    if (fields.size() < 2) return tl::unexpected{std::string{"it does not say whose move it is"}};
    if (fields.size() > 6) return tl::unexpected{fmt::format("it has {} fields, not 6", fields.size())};
    const auto field = [&](std::size_t at, std::string_view usual) { return at < fields.size() ? fields[at] : usual; };
    const auto refuse = [](std::string_view text, std::string_view what) {
        return tl::unexpected{fmt::format("'{}' is not {}", text::clipped(text, 20), what)};
    };

    const bool black = text::equal_ignoring_case(fields[1], "b");
    if (!black && !text::equal_ignoring_case(fields[1], "w")) return refuse(fields[1], "a side to move (w or b)");
    const auto quiet = text::parse_count(field(4, "0"));
    if (!quiet || *quiet > most_quiet_plies) return refuse(fields[4], "a half-move clock");
    const auto number = text::parse_count(field(5, "1"));
    if (!number) return refuse(fields[5], "a move number");

    SetUp<State> set{{.board = *board,
                      .half_move = half_move_at(*number, black ? Side::black : Side::white),
                      .quiet_plies = static_cast<std::uint16_t>(*quiet),
                      .shuffled = shuffled}};
    if (const std::string_view rights = field(2, "-"); rights != "-") {
        if (rights.size() > 4 || rights.find_first_not_of("KQkqABCDEFGHabcdefgh") != std::string_view::npos) {
            return refuse(rights, "a set of castling rights");
        }
        add_castling(rights, set);
    }
    if (const std::string_view passed = field(3, "-"); passed != "-") {
        if (passed.size() != 2 || passed[0] < 'a' || passed[0] > 'h' || passed[1] < '1' || passed[1] > '8') {
            return refuse(passed, "an en passant square");
        }
        add_en_passant({passed[0] - 'a', passed[1] - '1'}, set);
    }
    return set;
}

std::string impossibility(const State& state) {
    const Board& board = state.board;
    for (const Side side : {Side::white, Side::black}) {
        const int kings = std::popcount(board.men(side, Role::king));
        const int pawns = std::popcount(board.men(side, Role::pawn));
        const int men = std::popcount(board.men(side));
        if (kings == 0) return fmt::format("{} has no king", colour_name(side));
        if (kings > 1) return fmt::format("{} has {} kings", colour_name(side), kings);
        if (pawns > 8) return fmt::format("{} has {} pawns", colour_name(side), pawns);
        if (men > 16) return fmt::format("{} has {} men", colour_name(side), men);
    }
    if (const Bitboard misplaced = board.men(Role::pawn) & end_ranks) {
        return fmt::format("a pawn stands on {}", Square::first_of(misplaced).name());
    }
    if (board.checkers(~state.turn()) != 0) {
        return fmt::format("{} is in check, but it is {}'s move", colour_name(~state.turn()),
                           colour_name(state.turn()));
    }
    return "";
}

std::string cells_of(const Board& board) {
    std::string cells(64, Diagram::empty);
    for (const Role role : all_roles) {
        for (const Square square : Each{board.men(Side::white, role)}) cells[square.index()] = letter_of(role);
        for (const Square square : Each{board.men(Side::black, role)}) {
            cells[square.index()] = text::to_lower(letter_of(role));
        }
    }
    return cells;
}

std::string write_fen(const State& state, bool names_en_passant) {
    const std::string rows = write_board_field(cells_of(state.board), 8);
    return fmt::format("{} {} {} {} {} {}", rows, state.turn() == Side::white ? 'w' : 'b', castling_field(state),
                       names_en_passant ? Square::first_of(state.en_passant()).name() : "-", state.quiet_plies,
                       state.half_move / 2 + 1);
}

}  // namespace movetext::games::chess

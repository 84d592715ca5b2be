#include <fmt/format.h>

#include "games/chess/rules.hpp"
#include "games/notation/fen_fields.hpp"
#include "games/notation/wording.hpp"

namespace movetext::games::chess {
namespace {

constexpr int most_quiet_plies = 9999;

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
        for (Bitboard rooks = state.castling & state.board.men(side); rooks != 0; rooks ^= std::bit_floor(rooks)) {
            const Square rook = Square::first_of(std::bit_floor(rooks));
            const char wing = letter_for(side, rook.file() > state.board.king(side).file() ? 'k' : 'q');
            field += !state.shuffled || castling_rook(state.board, wing) == rook.bit()
                         ? wing
                         : letter_for(side, rook.file_letter());
        }
    }
    return field;
}

void put_letters(const Board& board, FenFields& fields) {
    // Four sets spell each man's place in the alphabet below, so one loop serves all twelve kinds.
    const Bitboard ones = board.men(Role::knight) | board.men(Role::rook) | board.men(Role::king);
    const Bitboard twos = board.men(Role::bishop) | board.men(Role::rook);
    const Bitboard fours = board.men(Role::queen) | board.men(Role::king);
    const Bitboard eights = board.men(Side::black);
    for (const Square square : Each{board.occupied()}) {
        const std::size_t at = square.index();
        fields.cells[at] =
            "PNBRQK..pnbrqk"[(ones >> at & 1) + 2 * (twos >> at & 1) + 4 * (fours >> at & 1) + 8 * (eights >> at & 1)];
    }
}

}  // namespace

SetUp<State> Rules::parse_fen(std::string_view fen, bool shuffled) const {
    FenForm form{.letters = role_letters, .hands = features_.drops, .promotion_marks = features_.drops};
    if (features_.counts_checks) form.checks = State{}.checks_needed;
    const FenFields fields = parse_fen_fields(fen, form);
    if (fields.quiet_plies > most_quiet_plies) refuse_field(std::to_string(fields.quiet_plies), "a half-move clock");

    SetUp<State> set{{.half_move = fields.half_move,
                      .quiet_plies = static_cast<std::uint16_t>(fields.quiet_plies),
                      .shuffled = shuffled}};
    State& state = set.state;
    for (const Square square : Each{all_squares}) {
        const char letter = fields.cells[square.index()];
        if (letter == 0) continue;
        const Role role = role_of(text::to_upper(letter));
        state.board.put(side_of_letter(letter), role, square);
        if (fields.promoted.has(square.cell()) && role != Role::king && role != Role::pawn)
            state.promoted |= square.bit();
    }
    for (const char letter : fields.hands.value_or("")) {
        const Role role = role_of(text::to_upper(letter));
        if (role == Role::king) throw BadFen{"a king cannot be in hand"};
        ++state.hands[index(side_of_letter(letter))][index(role)];
    }
    if (fields.checks) state.checks_needed = *fields.checks;

    if (const std::string_view rights = fields.castling; !rights.empty() && features_.castling) {
        if (rights.size() > 4 || rights.find_first_not_of("KQkqABCDEFGHabcdefgh") != std::string_view::npos) {
            refuse_field(rights, "a set of castling rights");
        }
        add_castling(rights, set);
    }
    if (const std::string_view passed = fields.en_passant; !passed.empty()) {
        if (passed.size() != 2 || passed[0] < 'a' || passed[0] > 'h' || passed[1] < '1' || passed[1] > '8') {
            refuse_field(passed, "an en passant square");
        }
        add_en_passant({passed[0] - 'a', passed[1] - '1'}, set);
    }
    return set;
}

SetUp<State> Rules::set_up(std::string_view fen, Rigour rigour) const {
    auto set = parse_fen(fen, start_.shuffled);
    std::string fault = impossibility(set.state);
    if (!fault.empty() && rigour == Rigour::lenient) {
        set.state.irregular = true;
        fault = impossibility(set.state);
    }
    if (!fault.empty()) throw BadFen{std::move(fault)};
    return set;
}

std::string Rules::fen(const State& state) const {
    const std::string castling = castling_field(state);
    const std::string passed = can_take_en_passant(state) ? Square::first_of(state.en_passant()).name() : "";
    const std::string in_hand = features_.drops ? hands(state) : "";
    FenFields fields{.promoted = CellSet{state.promoted},
                     .castling = castling,
                     .en_passant = passed,
                     .quiet_plies = state.quiet_plies,
                     .half_move = state.half_move};
    put_letters(state.board, fields);
    if (features_.drops) fields.hands = in_hand;
    if (features_.counts_checks) fields.checks = state.checks_needed;
    return write_fen_fields(fields, 8, 8);
}

}  // namespace movetext::games::chess

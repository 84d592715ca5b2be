#include "games/fairy/fen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/fairy/castling.hpp"
#include "games/fairy/legality.hpp"
#include "games/fairy/threats.hpp"
#include "games/notation/fen_fields.hpp"
#include "games/notation/refusals.hpp"
#include "games/notation/wording.hpp"
#include "text/scan.hpp"

namespace movetext::games::fairy {
namespace {

/// Takes the first character and the digits that follow it.
std::string_view take_with_digits(std::string_view& rest) {
    const std::string_view taken = rest.substr(0, rest.find_first_not_of("0123456789", 1));
    rest.remove_prefix(taken.size());
    return taken;
}

/// Whether the piece is a pawn or has a first move of its own, after which it can be taken en passant.
bool can_pass(const Piece& piece) {
    return piece.is_pawn ||
           std::any_of(piece.routes.begin(), piece.routes.end(), [](const Route& route) { return route.initial; });
}

class FenReader {
public:
    /// `start` is null while the start itself is being read.
    FenReader(const Rulebook& book, const State* start, Rigour rigour)
        : book_{book}, start_{start}, strict_{rigour == Rigour::strict} {}

    SetUp<State> read(std::string_view fen) {
        FenForm form{.files = book_.files,
                     .ranks = book_.ranks,
                     .letters = book_.all_letters(),
                     .hands = book_.has_hands(),
                     .promotion_marks = true,
                     .plus_marks = true,
                     .loose = true,
                     .most_checks = 99};
        if (book_.check_counting) form.checks = start_ != nullptr ? start_->checks_needed : ChecksNeeded{1, 1};
        const FenFields fields = parse_fen_fields(fen, form);

        for (const Square square : book_.board()) {
            const Cell cell = book_.cell_of(square);
            if (fields.cells[cell] == 0) continue;
            put(square, book_.piece(fields.cells[cell]), fields.plussed.has(cell));
            if (fields.promoted.has(cell) && book_.captures_to_hand) state_.promoted.add(square);
        }
        for (const Man man : fields.hands.value_or("")) {
            if (book_.piece(man).type == type::king) throw BadFen{"a king cannot be in hand"};
            ++state_.hands[man_number(book_.man_lettered(man))];
        }
        state_.turn = fields.turn();
        state_.checks_needed = fields.checks.value_or(ChecksNeeded{});
        state_.quiet_plies = fields.quiet_plies;
        state_.half_move = fields.half_move;
        state_.shuffled = book_.chess960;
        find_kings();
        if (book_.castling && !text::is_ascii(fields.castling))
            throw BadFen{fmt::format("'{}' are no castling rights", fields.castling)};
        for (const char right : book_.castling ? fields.castling : "") read_right(right);
        // While a count runs, as in makruk, its limit stands in place of the en passant square.
        const bool counting = book_.counting_rule && text::parse_count(fields.en_passant);
        if (!fields.en_passant.empty() && !counting) read_en_passant(fields.en_passant);
        return {state_, std::move(dropped_)};
    }

private:
    void put(Square square, const Piece& piece, bool promoted) {
        if (promoted && piece.promotes_to == no_man) throw BadFen{fmt::format("a {} has no promoted form", piece.name)};
        state_.put(square, promoted ? piece.promotes_to : piece.man);
        if (promoted) state_.unpromoted[square] = piece.man;
        if (!promoted && piece.is_pawn && !pawn_can_stand(piece, square))
            throw BadFen{refusal::misplaced_pawn(square_name(square))};
    }

    /// False on the far rank if it would have promoted there, and for a chess pawn behind the rank where it starts.
    bool pawn_can_stand(const Piece& pawn, Square square) const {
        const Side side = side_of(pawn.man);
        if (start_ == nullptr || !(start_->squares_of(pawn.man) & SquareSet::rank(rank_of(square))).empty())
            return true;
        if (rank_of(square) == book_.own_rank(side, 1))
            return pawn.type != type::pawn || book_.first_rank_pawn_drops || start_->squares_of(pawn.man).empty();
        if (!pawn.reach[square].empty() || !book_.promotion_region[index(side)].has(square)) return true;
        const bool droppable = book_.piece_drops && (book_.promotion_zone_pawn_drops || pawn.type != type::pawn);
        return !book_.immobility_illegal && (!book_.mandatory_promotion || droppable);
    }

    void find_kings() {
        for (const Side side : {Side::white, Side::black}) {
            const char letter = book_.letters[type::king];
            const SquareSet kings = letter == 0 ? SquareSet{} : state_.squares_of(man_of(side, letter));
            const bool blown_up = book_.blast_on_capture && side == state_.turn;
            const bool missing =
                kings.empty() && strict_ && start_ != nullptr && start_->king(side) != nowhere && !blown_up;
            if (missing || kings.size() > 1)
                throw BadFen{refusal::wrong_count(colour_name(side), kings.size(), "king")};
            if (!kings.empty()) state_.kings[index(side)] = kings.first();
        }
        const bool exploded = book_.blast_on_capture && state_.king(state_.turn) == nowhere;
        if (strict_ && !exploded && is_in_check(book_, state_, ~state_.turn)) {
            throw BadFen{refusal::check_out_of_turn(colour_name(~state_.turn), colour_name(state_.turn))};
        }
        if (strict_ && book_.flying_general && kings_face(state_)) throw BadFen{"the kings face each other"};
        state_.in_check = is_in_check(book_, state_, state_.turn);
    }

    Square rook_of_right(char right, Side side) const {
        const char letter = text::to_lower(right);
        if (letter == 'k') return outermost_rook(book_, state_, side, Wing::king);
        if (letter == 'q') return outermost_rook(book_, state_, side, Wing::queen);
        if (letter < 'a' || letter >= 'a' + book_.files) throw BadFen{fmt::format("'{}' is no castling right", right)};
        const Square square = square_at(letter - 'a', book_.own_rank(side, book_.castling_rank));
        return state_.men_of(side).has(square) &&
                       book_.is_one_of(book_.castling_rooks[index(side)], state_.board[square])
                   ? square
                   : nowhere;
    }

    void read_right(char right) {
        const Side side = side_of(right);
        const Move move{.from = castler(book_, state_, side), .to = rook_of_right(right, side)};
        // A start whose castling does not fit is a mistake of the definition, and is reported as that.
        const bool fits = start_ == nullptr || castling_fits(book_, move.wing());
        if (move.from == nowhere || move.to == nowhere || move.to == move.from ||
            rank_of(move.from) != rank_of(move.to) || !fits) {
            dropped_.push_back(fmt::format("the castling right '{}' has no king and rook to go with it", right));
            return;
        }
        state_.castling_rook(side, move.wing()) = move.to;
        state_.castlers[index(side)] = move.from;
        const bool unusual = start_ != nullptr && (move.from != castler(book_, *start_, side) ||
                                                   move.to != start_->castling_rook(side, move.wing()));
        if (unusual || (text::to_lower(right) != 'k' && text::to_lower(right) != 'q')) state_.shuffled = true;
    }

    /// The squares passed, and the pawn's own unless it stands straight ahead of them.
    void read_en_passant(std::string_view field) {
        SquareSet named;
        for (std::string_view rest = field; !rest.empty();) {
            const Square square = parse_square(take_with_digits(rest)).value_or(nowhere);
            if (!book_.board().has(square)) throw BadFen{"the en passant field names no square of the board"};
            named.add(square);
        }
        const SquareSet passed = named - state_.occupied();
        const Offset ahead{0, state_.turn == Side::white ? -1 : 1};
        const Square passer = named == passed ? shifted(passed.first(), ahead) : (named - passed).first();
        if (state_.men_of(~state_.turn).has(passer) && can_pass(book_.piece(state_.board[passer]))) {
            state_.passed = passed & book_.en_passant_region[index(state_.turn)];
            state_.passer = passer;
        } else {
            dropped_.push_back(fmt::format("no pawn can just have passed {}", field));
        }
    }

    const Rulebook& book_;
    const State* start_;
    bool strict_;
    State state_;
    std::vector<std::string> dropped_;
};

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
    return field;
}

std::string en_passant_field(const Rulebook& book, const State& state) {
    if (!can_take_en_passant(book, state)) return "";
    const bool straight = state.passed.size() == 1 && book.neighbours(state.passer).has(state.passed.first()) &&
                          file_of(state.passed.first()) == file_of(state.passer);
    std::string field;
    for (const Square square : straight ? state.passed : state.passed | SquareSet::of(state.passer)) {
        field += square_name(square);
    }
    return field;
}

}  // namespace

SetUp<State> read_fen(const Rulebook& book, const State* start, std::string_view fen, Rigour rigour) {
    return FenReader{book, start, rigour}.read(fen);
}

std::string write_hands(const Rulebook& book, const State& state) {
    std::string hands;
    for (const Side side : {Side::white, Side::black}) {
        for (const Man man : book.men(side)) hands.append(state.in_hand(man), man);
    }
    return hands;
}

std::string write_fen(const Rulebook& book, const State& state) {
    const std::string castling = castling_field(book, state);
    const std::string passed = en_passant_field(book, state);
    FenFields fields{
        .castling = castling, .en_passant = passed, .quiet_plies = state.quiet_plies, .half_move = state.half_move};
    for (const Square square : state.occupied()) {
        const Man former = state.unpromoted[square];
        fields.cells[book.cell_of(square)] = former != no_man ? former : state.board[square];
        if (former != no_man) fields.plussed.add(book.cell_of(square));
    }
    for (const Square square : state.promoted) fields.promoted.add(book.cell_of(square));
    const std::string hands = write_hands(book, state);
    if (book.has_hands()) fields.hands = hands;
    if (book.check_counting) fields.checks = state.checks_needed;
    return write_fen_fields(fields, book.files, book.ranks);
}

}  // namespace movetext::games::fairy

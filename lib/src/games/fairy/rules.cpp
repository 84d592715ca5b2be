#include "games/fairy/rules.hpp"

#include <cstring>

#include "games/board/key.hpp"
#include "games/fairy/castling.hpp"
#include "games/fairy/endings.hpp"
#include "games/fairy/explain.hpp"
#include "games/fairy/fen.hpp"
#include "games/fairy/movegen.hpp"
#include "games/fairy/play.hpp"
#include "games/fairy/threats.hpp"
#include "games/notation/fen_fields.hpp"
#include "games/notation/refusals.hpp"
#include "games/ruled_position.hpp"

namespace movetext::games::fairy {
namespace {

std::shared_ptr<const Layout> make_layout(const Rulebook& book) {
    constexpr int custom_value = 3;
    std::vector<PieceKind> kinds;
    for (const Man man : book.men(Side::white)) {
        const Piece& piece = book.piece(man);
        PieceKind kind{man, piece.name, Shape::lettered, custom_value};
        if (piece.type < type::first_custom) {
            kind.shape = named_types[piece.type].shape;
            kind.value = named_types[piece.type].value;
        } else if (man == book.pawn_letter()) {
            kind.shape = Shape::pawn;
            kind.value = 1;
        }
        kinds.push_back(std::move(kind));
    }
    return std::make_shared<const Layout>(
        Layout::lettered(book.files, book.ranks, Surface::chequered, std::move(kinds)));
}

template <class Bytes>
std::uint64_t fold_bytes(std::uint64_t key, const Bytes& bytes) {
    for (std::size_t at = 0; at < bytes.size(); at += sizeof key) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
        key = fold_key(key, word);
    }
    return key;
}

class FairyRules {
public:
    using State = fairy::State;
    using Move = fairy::Move;

    explicit FairyRules(const Definition& definition)
        : book_{definition},
          start_{read_fen(book_, nullptr, book_.start_fen, Rigour::strict).state},
          layout_{make_layout(book_)} {}

    const State& start() const { return start_; }
    SetUp<State> set_up(std::string_view fen, Rigour rigour) const { return read_fen(book_, &start_, fen, rigour); }
    std::string fen(const State& state) const { return write_fen(book_, state); }

    Reading<Move> read(const State& state, std::string_view word, int dialect, Rigour rigour) const {
        const std::optional<Written> written = parse_move(book_, word, dialect);
        if (!written) return {.refusal = Refusal::unreadable};
        if (goal_reached(book_, start_, state)) return {.refusal = Refusal::illegal};
        return resolve_move(book_, state, *written, rigour);
    }
    std::optional<Shorthand> shorthand(std::span<const Step<State, Move>> /*steps*/, std::string_view word,
                                       int /*dialect*/) const {
        return book_.letters[type::pawn] == 'P' ? parse_short_capture(word, 0, *layout_) : std::nullopt;
    }
    Signs play(State& state, const Move& move) const { return play_move(book_, state, move); }

    /// Bits 0-6 are `from`, 7-13 `to`, 14-16 the kind, and 17-23 the letter of the man placed.
    static MoveCode encode(const State& /*before*/, const Move& move) {
        return move.from | move.to << 7 | static_cast<int>(move.kind) << 14 | move.placed << 17;
    }
    Move decode(const State& before, MoveCode code) const {
        Move move{.from = static_cast<Square>(code & 127),
                  .to = static_cast<Square>(code >> 7 & 127),
                  .kind = static_cast<Move::Kind>(code >> 14 & 7),
                  .placed = static_cast<Man>(code >> 17)};
        if (move.kind == Move::Kind::suicide) return suicide_move(move.from);
        if (move.kind <= Move::Kind::shot) move.removed = attempt_move(book_, before, move.from, move.to).move.removed;
        return move;
    }

    Explanation explain(std::span<const Step<State, Move>> steps, std::string_view word, int dialect) const {
        const std::optional<Written> written = parse_move(book_, word, dialect);
        if (!written) return {explain_word(book_, word)};
        if (const auto end = goal_reached(book_, start_, steps.back().state)) {
            return {refusal::game_over(*end)};
        }
        return explain_move(book_, steps.back().state, *written);
    }

    void legal_moves(const State& state, std::vector<Move>& moves) const {
        if (!goal_reached(book_, start_, state)) add_legal_moves(book_, state, moves);
    }
    void write(const State& before, const Move& move, const State& after, Notation notation, std::string& out) const {
        if (notation != Notation::standard) {
            out += write_coordinates(book_, before, move);
            return;
        }
        out += write_san(book_, before, move);
        if (!after.in_check) return;
        const std::optional<Ending> end = ending(after);
        out += end && end->stops_play ? '#' : '+';
    }

    /// Where captured men come back, any earlier position may return.
    int reversible_plies(const State& state) const {
        return book_.captures_to_hand ? state.half_move : state.quiet_plies;
    }
    static bool may_repeat(const State& a, const State& b) { return a.men == b.men; }
    static bool shuffled_castling(const State& state) { return state.shuffled; }
    std::optional<Ending> ending(const State& state) const { return find_ending(book_, start_, state); }

    std::uint64_t key(const State& state) const {
        std::uint64_t key = fold_key(0, can_take_en_passant(book_, state) ? state.passer : nowhere);
        key = fold_bytes(fold_key(key, index(state.turn)), state.board);
        key = fold_bytes(fold_bytes(key, state.castling_rooks), state.checks_needed);
        if (!book_.has_hands()) return key;
        if (!book_.promoted_types.empty()) key = fold_bytes(key, state.unpromoted);
        return fold_key(fold_key(fold_bytes(key, state.hands), state.promoted.word(0)), state.promoted.word(1));
    }

    const std::shared_ptr<const Layout>& layout() const { return layout_; }
    char man_at(const State& state, Cell cell) const {
        const Man man = state.board[book_.square_of(cell)];
        return man == no_man ? Diagram::empty : man;
    }
    CellSet cells_of(const State& state, Side side) const { return cells(state.men_of(side)); }
    CellSet attackers(const State& state, Cell cell) const {
        if (book_.has_indirect_captures()) return {};
        return cells(attackers_of(book_, state, book_.square_of(cell), Side::white) |
                     attackers_of(book_, state, book_.square_of(cell), Side::black));
    }
    std::string hands(const State& state) const { return write_hands(book_, state); }
    Cell checked_king(const State& state) const {
        return state.in_check ? book_.cell_of(state.king(state.turn)) : no_cell;
    }
    std::vector<std::string> notes(const State& state) const {
        if (!book_.check_counting) return {};
        return {checks_note(state.checks_needed)};
    }

    MoveDetails details(const State& before, const Move& move) const {
        if (move.kind == Move::Kind::pass) return {};
        if (move.kind == Move::Kind::drop) return {.to = book_.cell_of(move.to), .piece = text::to_upper(move.placed)};
        const bool castling = move.kind == Move::Kind::castling;
        MoveDetails facts{.from = book_.cell_of(move.from),
                          .to = book_.cell_of(castling ? castling_targets(book_, move).king : move.to),
                          .piece = text::to_upper(before.board[move.from]),
                          .promotion = text::to_upper(move.placed),
                          .castling = castling,
                          .en_passant = before.passed.has(move.to) && move.removed.has(before.passer)};
        for (const Square square : move.captures() ? move.removed : SquareSet{}) {
            const char letter = text::to_upper(before.board[square]);
            if (facts.captured == 0 || book_.piece(letter).type < book_.piece(facts.captured).type)
                facts.captured = letter;
        }
        return facts;
    }

    Trace trace(const State& state, const Move& move) const {
        const MoveDetails facts = details(state, move);
        Trace trace;
        if (move.from != nowhere) trace.path.push_back(facts.from);
        if (move.to != move.from) trace.path.push_back(facts.to);
        for (const Square square : casualties(book_, state, move)) trace.captured.push_back(book_.cell_of(square));
        return trace;
    }

private:
    CellSet cells(SquareSet squares) const {
        CellSet set;
        for (const Square square : squares) set.add(book_.cell_of(square));
        return set;
    }

    Rulebook book_;
    State start_;
    std::shared_ptr<const Layout> layout_;
};

}  // namespace

std::unique_ptr<Position> start_position(const Variant& variant, const Definition& definition) {
    return make_position<FairyRules>(variant, definition);
}

}  // namespace movetext::games::fairy

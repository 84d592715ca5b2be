#include "games/fairy/rules.hpp"

#include <cstring>

#include "games/fairy/castling.hpp"
#include "games/fairy/endings.hpp"
#include "games/fairy/explain.hpp"
#include "games/fairy/fen.hpp"
#include "games/fairy/play.hpp"
#include "games/fen_fields.hpp"
#include "games/key.hpp"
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
        : book_{definition}, start_{read_start(book_).value()}, layout_{make_layout(book_)} {}

    const State& start() const { return start_; }
    tl::expected<SetUp<State>, std::string> set_up(std::string_view fen) const { return read_fen(book_, start_, fen); }
    std::string fen(const State& state) const { return write_fen(book_, state); }

    bool is_move(std::string_view word, int dialect) const { return parse_move(book_, word, dialect).has_value(); }
    Reading<Move> read(const State& state, std::string_view word, int dialect) const {
        const std::optional<Written> written = parse_move(book_, word, dialect);
        if (!written) return {.refusal = Refusal::unreadable};
        if (goal_reached(book_, start_, state)) return {.refusal = Refusal::illegal};
        return resolve_move(book_, state, *written);
    }
    Signs play(State& state, const Move& move) const { return play_move(book_, state, move); }
    Explanation explain(std::span<const Step<State, Move>> steps, std::string_view word, int dialect) const {
        const std::optional<Written> written = parse_move(book_, word, dialect);
        if (!written) return {explain_word(book_, word)};
        if (const auto end = goal_reached(book_, start_, steps.back().state)) {
            return {fmt::format("the game has ended with {}", end->description)};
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

    static Side turn(const State& state) { return state.turn; }
    static int half_move(const State& state) { return state.half_move; }
    static int quiet_plies(const State& state) { return state.quiet_plies; }
    static bool shuffled_castling(const State& state) { return state.shuffled; }
    std::optional<Ending> ending(const State& state) const { return find_ending(book_, start_, state); }

    std::uint64_t key(const State& state) const {
        std::uint64_t key = fold_key(0, can_take_en_passant(book_, state) ? state.passer : nowhere);
        key = fold_bytes(fold_key(key, index(state.turn)), state.board);
        key = fold_bytes(fold_bytes(key, state.castling_rooks), state.checks_needed);
        if (!book_.has_hands()) return key;
        return fold_key(fold_key(fold_bytes(key, state.hands), state.promoted.word(0)), state.promoted.word(1));
    }

    Diagram diagram(const State& state) const {
        Diagram diagram{.layout = layout_, .cells = cells_of(book_, state), .hands = write_hands(book_, state)};
        if (state.in_check) diagram.check = cell(state.king(state.turn));
        if (book_.check_counting) diagram.notes.push_back(checks_note(state.checks_needed));
        return diagram;
    }

    Trace trace(const State& state, const Move& move) const {
        Trace trace;
        if (move.from != nowhere) trace.path.push_back(cell(move.from));
        if (move.to != move.from) {
            trace.path.push_back(
                cell(move.kind == Move::Kind::castling ? castling_targets(book_, move).king : move.to));
        }
        for (const Square square : casualties(book_, state, move)) trace.captured.push_back(cell(square));
        return trace;
    }

private:
    Cell cell(Square square) const { return rank_of(square) * book_.files + file_of(square); }

    Rulebook book_;
    State start_;
    std::shared_ptr<const Layout> layout_;
};

}  // namespace

std::unique_ptr<Position> start_position(const Variant& variant, const Definition& definition) {
    return make_position<FairyRules>(variant, definition);
}

}  // namespace movetext::games::fairy

#include "games/chess/variants/rules.hpp"

#include "games/chess/rules.hpp"
#include "games/chess/san_write.hpp"
#include "games/chess/variants/explain.hpp"
#include "games/chess/variants/fen.hpp"
#include "games/fen_fields.hpp"
#include "games/key.hpp"
#include "games/ruled_position.hpp"

namespace movetext::games::server {
namespace {

void write_drop(Move move, Notation notation, std::string& out) {
    if (notation == Notation::standard || chess::is_coordinates(notation)) {
        out += chess::letter_of(move.role);
    } else if (move.role != Role::pawn) {
        chess::write_role(move.role, notation, out);
    }
    out += '@' + move.to.name();
}

/// What all server variants share; their Laws say the rest.
class ServerRules : public chess::View {
public:
    using State = server::State;
    using Move = server::Move;

    ServerRules(std::shared_ptr<const Laws> laws, bool shuffled)
        : laws_{std::move(laws)}, start_{read_fen(*laws_, laws_->features.start_fen, shuffled).value().state} {}

    const State& start() const { return start_; }
    tl::expected<SetUp<State>, std::string> set_up(std::string_view fen) const {
        return read_fen(*laws_, fen, start_.shuffled);
    }
    std::string fen(const State& state) const { return server::write_fen(*laws_, state); }

    bool is_move(std::string_view word, int dialect) const { return parse_word(*laws_, word, dialect).has_value(); }

    [[gnu::always_inline]] Reading<Move> read(const State& state, std::string_view word, int dialect) const {
        if (laws_->goal(state)) [[unlikely]] {
            return {.refusal = is_move(word, dialect) ? Refusal::illegal : Refusal::unreadable};
        }
        if (chess::Written plain; dialect == 0 && chess::parse_plain_san(word, plain)) [[likely]] {
            return resolve_plain(*laws_, state, plain);
        }
        const auto written = parse_word(*laws_, word, dialect);
        return written ? resolve_written(*laws_, state, *written) : Reading<Move>{.refusal = Refusal::unreadable};
    }

    Signs play(State& state, Move move) const { return laws_->play(state, move); }

    Explanation explain(History history, std::string_view word, int dialect) const {
        const State& state = history.back().state;
        const auto written = parse_word(*laws_, word, dialect);
        if (!written) return {chess::why_unreadable(word, dialect)};
        if (const auto end = laws_->goal(state)) return {fmt::format("the game has ended with {}", end->description)};
        const Objection objection = why_refused(*laws_, history, *written);
        Explanation why{objection.cause};
        for (const Move move : objection.instead) {
            State after = state;
            play(after, move);
            write(state, move, after, Notation::standard, why.candidates.emplace_back());
        }
        return why;
    }

    void legal_moves(const State& state, std::vector<Move>& moves) const {
        if (!laws_->goal(state)) add_legal_moves(*laws_, state, moves);
    }

    void write(const State& before, Move move, const State& after, Notation notation, std::string& out) const {
        if (is_drop(move)) {
            write_drop(move, notation, out);
        } else {
            const Bitboard twins = chess::reach(move.role, move.to) & ~move.from.bit();
            chess::write_move(before, move, allowed_origins(*laws_, before, move.role, move.to, twins), notation, out);
        }
        if (chess::is_coordinates(notation)) return;
        if (const auto goal = laws_->goal(after); goal && goal->winner) {
            out += '#';
        } else if (in_check(after)) {
            out += can_move(*laws_, after) ? '+' : '#';
        }
    }

    /// Where captured men come back, any earlier position may return.
    int reversible_plies(const State& state) const {
        return laws_->features.drops ? state.half_move : state.quiet_plies;
    }

    std::uint64_t key(const State& state) const {
        chess::State orthodox = state;
        orthodox.passed_files = 0;
        std::uint64_t key =
            fold_key(chess::Rules::key(orthodox), allows_en_passant(*laws_, state) ? state.passed_files : 0);
        for (const Side side : {Side::white, Side::black}) {
            std::uint64_t counts = state.checks_needed[index(side)];
            for (const std::uint8_t count : state.hands[index(side)]) counts = counts << 8 | count;
            key = fold_key(key, counts);
        }
        return fold_key(key, state.promoted);
    }

    std::optional<Ending> ending(const State& state) const {
        if (auto goal = laws_->goal(state)) return goal;
        if (!can_move(*laws_, state)) {
            return in_check(state) ? Ending{"checkmate", "checkmate", ~state.turn()} : laws_->stalemate(state);
        }
        if (!laws_->insufficient_material(state)) return std::nullopt;
        return draw_by_material();
    }

    static int in_hand(const State& state, char letter) {
        return state.in_hand(side_of_letter(letter), chess::role_of(text::to_upper(letter)));
    }
    Cell checked_king(const State& state) const {
        return in_check(state) ? state.board.king(state.turn()).cell() : no_cell;
    }
    std::vector<std::string> notes(const State& state) const {
        if (!laws_->features.counts_checks) return {};
        return {checks_note(state.checks_needed)};
    }

    Trace trace(const State& before, Move move) const {
        Trace trace = View::trace(before, move);
        if (trace.captured.empty()) return trace;
        State after = before;
        play(after, move);
        const Bitboard bystanders = before.board.occupied() & ~(move.from.bit() | move.victim().bit());
        for (const Square blown_up : Each{bystanders & ~after.board.occupied()}) {
            trace.captured.push_back(static_cast<Cell>(blown_up.index()));
        }
        return trace;
    }

private:
    bool in_check(const State& state) const { return laws_->checkers(state, state.turn()) != 0; }

    std::shared_ptr<const Laws> laws_;
    State start_;
};

}  // namespace

std::unique_ptr<Position> start_position(const Variant& variant, std::shared_ptr<const Laws> laws) {
    return make_position<ServerRules>(variant, std::move(laws), variant.shuffled);
}

}  // namespace movetext::games::server

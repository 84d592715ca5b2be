#include "games/draughts/rules.hpp"

#include <algorithm>

#include "games/board/key.hpp"
#include "games/draughts/short_cut.hpp"
#include "games/ruled_position.hpp"

namespace movetext::games::draughts {
namespace {

/// Picks, from all the routes of a position, the legal one that a written move means.
class Choice {
public:
    void offer(const Move& move, std::uint64_t rank, Fit how, bool same_ends) {
        with_same_ends_ += same_ends ? 1 : 0;
        if (rank < standing_) return;
        if (rank > standing_) fit_ = Fit::none;
        standing_ = rank;
        if (how > fit_) {
            fit_ = how;
            reading_ = {.move = move};
        } else if (how == fit_ && move != reading_.move) {
            reading_.refusal = Refusal::ambiguous;
        }
    }

    Reading<Move> reading() {
        reading_.move.alone = with_same_ends_ == 1;
        return fit_ == Fit::none ? Reading<Move>{.refusal = Refusal::illegal} : reading_;
    }

private:
    std::uint64_t standing_ = 0;
    int with_same_ends_ = 0;
    Fit fit_ = Fit::none;
    Reading<Move> reading_;
};

}  // namespace

State Draughts::start() const {
    return {.pieces = {board_.home(Side::white), board_.home(Side::black)}, .turn = facts_.first_mover};
}

[[gnu::flatten]] Reading<Move> Draughts::read(const State& state, std::string_view word, int dialect,
                                              Rigour rigour) const {
    Written written;
    if (!written.parse(board(dialect), word)) return {.refusal = Refusal::unreadable};
    if (won_by_crowning(state)) return {.refusal = Refusal::illegal};
    if (const Bits pieces = capturers(state); pieces != 0) {
        const Reading<Move> capture = resolve_capture(state, pieces, written, rigour);
        if (rigour == Rigour::strict || capture.refusal != Refusal::illegal) return capture;
    }
    if (written.size != 2 || !can_step(state, written.from(), written.to())) return {.refusal = Refusal::illegal};
    return {.move = plain_move(state, written.from(), written.to())};
}

[[gnu::noinline]] Reading<Move> Draughts::resolve_capture(const State& state, Bits capturers, const Written& written,
                                                          Rigour rigour) const {
    Choice choice;
    const auto offer = [&](const Route& route) {
        choice.offer(route.move, rigour == Rigour::strict ? standing(facts_.moves, state, route) : 0,
                     fit(board_, route, written), route.move.from == written.from() && route.move.to == written.to());
    };
    finder_.each_route(board_, facts_.moves, state, capturers, std::cref(offer));
    return choice.reading();
}

bool Draughts::can_step(const State& state, Square from, Square to) const {
    const Bits empty = board_.all() & ~state.occupied();
    if (!has(state.own(), from) || !has(empty, to)) return false;
    if (!has(state.kings, from)) return board_.is_step(state.turn, from, to);
    const auto line = board_.line(from, to);
    if (!line || line->direction >= Board::plain_directions || must_rest(state, from)) return false;
    if (facts_.moves.kings == Kings::short_range) return line->length == 1;
    for (Square at = board_.next(from, line->direction); at != to; at = board_.next(at, line->direction)) {
        if (!has(empty, at)) return false;
    }
    return true;
}

bool Draughts::must_rest(const State& state, Square king) const {
    const KingRun run = state.runs[index(state.turn)];
    return run.king == king && run.moves >= facts_.moves.king_move_limit && (state.own() & ~state.kings) != 0;
}

Move Draughts::plain_move(const State& state, Square from, Square to) const {
    return {.from = from, .to = to, .crowns = has(board_.far_rank(state.turn), to) && !has(state.kings, from)};
}

Signs Draughts::play(State& state, const Move& move) const {
    const std::size_t mover = index(state.turn);
    const Bits from = bit(move.from);
    const Bits to = bit(move.to);
    const bool by_king = (state.kings & from) != 0;
    const bool quiet = by_king && move.taken == 0;

    state.pieces[mover] ^= from ^ to;
    state.pieces[mover ^ 1U] ^= move.taken;
    state.kings = (state.kings & ~(from | move.taken)) | (by_king || move.crowns ? to : 0);
    if (facts_.moves.king_move_limit != 0) {
        KingRun& run = state.runs[mover];
        const auto moves = static_cast<std::uint8_t>(run.king == move.from ? run.moves + 1 : 1);
        run = quiet && (state.own() & ~state.kings) != 0 ? KingRun{move.to, moves} : KingRun{};
    }
    state.quiet_plies = quiet ? state.quiet_plies + 1 : 0;
    ++state.half_move;
    state.turn = ~state.turn;
    return (move.taken != 0 ? sign::capture : 0) | (move.crowns ? sign::promotion : 0);
}

Bits Draughts::next_victims(const State& state, const Move& move) const {
    Bits next = ~Bits{0};
    const auto consider = [&](const Route& route) {
        if (route.move.to == move.to && route.move.taken > move.taken) next = std::min(next, route.move.taken);
    };
    finder_.each_route(board_, facts_.moves, state, bit(move.from), std::cref(consider));
    return next;
}

MoveCode Draughts::encode(const State& before, const Move& move) const {
    const MoveCode ends = code_of_ends(move.from, move.to, move.crowns);
    if (move.taken == 0) return ends;
    if (without_lowest(move.taken) == 0) return ends | takes_one | lowest(move.taken) << 17;
    MoveCode number = 0;
    for (Move other{.from = move.from, .to = move.to};
         !move.alone && (other.taken = next_victims(before, other)) < move.taken;)
        ++number;
    return ends | takes_several | number << 17;
}

Move Draughts::decode(const State& before, MoveCode code) const {
    Move move{.from = static_cast<Square>(code & 127),
              .to = static_cast<Square>(code >> 7 & 127),
              .crowns = (code >> 14 & 1) != 0};
    if ((code & takes_one) != 0) move.taken = bit(static_cast<int>(code >> 17));
    for (MoveCode number = 0; (code & takes_several) != 0 && number <= code >> 17; ++number)
        move.taken = next_victims(before, move);
    return move;
}

std::vector<Route> Draughts::routes(const State& state, Bits pieces) const {
    std::vector<Route> found;
    finder_.each_route(board_, facts_.moves, state, pieces & state.own(),
                       [&](const Route& route) { found.push_back(route); });
    return found;
}

void Draughts::add_captures(const State& state, std::vector<Move>& moves) const {
    const auto first = static_cast<std::ptrdiff_t>(moves.size());
    std::uint64_t best = 0;
    const auto add = [&](const Route& route) {
        const std::uint64_t rank = standing(facts_.moves, state, route);
        if (rank < best) return;
        if (rank > best) moves.resize(first);
        best = rank;
        if (std::find(moves.begin() + first, moves.end(), route.move) == moves.end()) moves.push_back(route.move);
    };
    finder_.each_route(board_, facts_.moves, state, capturers(state), std::cref(add));
}

Bits Draughts::step_targets(const State& state, Direction direction) const {
    Bits movers = (board_.onward(state.turn) >> direction & 1U) != 0 ? state.own() : state.own() & state.kings;
    const Square last_king = state.runs[index(state.turn)].king;
    if (last_king != nowhere && must_rest(state, last_king)) movers &= ~bit(last_king);
    return board_.shift(movers, direction) & board_.all() & ~state.occupied();
}

void Draughts::legal_moves(const State& state, std::vector<Move>& moves) const {
    if (won_by_crowning(state)) return;
    const std::size_t before = moves.size();
    add_captures(state, moves);
    if (moves.size() > before) return;

    const Bits empty = board_.all() & ~state.occupied();
    const Bits fliers = facts_.moves.kings == Kings::short_range ? 0 : state.kings;
    for (Direction direction = 0; direction < Board::plain_directions; ++direction) {
        for (Bits targets = step_targets(state, direction); targets != 0; targets &= targets - 1) {
            Square to = lowest(targets);
            const Square from = board_.next(to, direction ^ 1U);
            do {
                moves.push_back(plain_move(state, from, to));
                to = board_.next(to, direction);
            } while (has(fliers, from) && has(empty, to));
        }
    }
}

bool Draughts::has_move(const State& state) const {
    for (Direction direction = 0; direction < Board::plain_directions; ++direction) {
        if (step_targets(state, direction) != 0) return true;
    }
    return capturers(state) != 0;
}

std::optional<Ending> Draughts::ending(const State& state) const {
    if (won_by_crowning(state)) {
        const Side winner = (state.enemy() & state.kings) != 0 ? ~state.turn : state.turn;
        return Ending{.name = "first-king", .description = "the first king", .winner = winner};
    }
    if (has_move(state)) return std::nullopt;
    return Ending{.name = "no-moves",
                  .description = state.own() == 0 ? "the capture of the last piece" : "the blocking of every piece",
                  .winner = facts_.goal == Goal::no_move ? state.turn : ~state.turn};
}

std::uint64_t Draughts::key(const State& state) const {
    std::uint64_t key = fold_key(0, std::uint64_t{index(state.turn)} << 32U);
    for (const Bits set : {state.pieces[0], state.pieces[1], state.kings}) key = fold(key, set);
    return key;
}

std::uint64_t Draughts::repetition_key(const State& state) const {
    std::uint64_t runs = 0;
    for (const KingRun run : state.runs) runs = runs << 16 | run.king << 8 | run.moves;
    return key(state) + runs;
}

std::unique_ptr<Position> start_position(const Variant& variant, const Facts& facts) {
    return make_position<Draughts>(variant, facts);
}

}  // namespace movetext::games::draughts

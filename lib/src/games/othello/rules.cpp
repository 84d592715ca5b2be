#include "games/othello/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "games/board/key.hpp"
#include "games/notation/wording.hpp"

namespace movetext::games::othello {
namespace {

std::optional<Othello::Move> parse_move(std::string_view word) {
    if (const auto square = parse_square(word)) return square;
    for (const std::string_view spelling : {"pass", "pa", "ps", "--"}) {
        if (text::equal_ignoring_case(word, spelling)) return Othello::pass;
    }
    return std::nullopt;
}

int disc_count(const State& state, Side side) {
    return std::popcount(state.discs[index(side)]);
}

/// Row 1 is drawn at the top.
Cell cell_of(Square square) {
    return square ^ (square_count - board_size);
}

std::shared_ptr<const Layout> make_layout() {
    Layout layout = Layout::lettered(board_size, board_size, Surface::baize, {{'D', "disc", Shape::disc, 1}});
    std::reverse(layout.rank_labels.begin(), layout.rank_labels.end());
    return std::make_shared<const Layout>(std::move(layout));
}

std::string why_not(const State& state, Square square) {
    const std::string name = square_name(square);
    if (((state.own() | state.enemy()) & bit(square)) != 0) return fmt::format("{} is already taken", name);
    std::string cause = fmt::format("{}'s disc on {} flips nothing", colour_name(state.turn), name);
    if ((playable(state.enemy(), state.own()) & bit(square)) == 0) return cause;
    return fmt::format("{}; {} could play there, but {} has a move and may not pass", cause, colour_name(~state.turn),
                       colour_name(state.turn));
}

}  // namespace

void State::offer_turn(Side side) {
    turn = side;
    moves = playable(own(), enemy());
    passed = false;
    if (moves != 0) return;
    moves = playable(enemy(), own());
    passed = moves != 0;
    if (passed) turn = ~side;
}

State Othello::start() const {
    constexpr auto on = [](std::string_view name) { return bit(*parse_square(name)); };
    State state{.discs = {on("d4") | on("e5"), on("e4") | on("d5")}};
    state.offer_turn(Side::black);
    return state;
}

Reading<Othello::Move> Othello::read(const State& state, std::string_view word, int /*dialect*/,
                                     Rigour /*rigour*/) const {
    const auto move = parse_move(word);
    if (!move) return {.refusal = Refusal::unreadable};
    const bool legal = *move == pass ? state.passed || state.moves == 0 : (state.moves & bit(*move)) != 0;
    return {.refusal = legal ? Refusal::none : Refusal::illegal, .move = *move};
}

Signs Othello::play(State& state, Move move) const {
    if (move == pass) {
        state.passed = false;
        return sign::uncounted;
    }
    const Discs flipped = flipped_by(move, state.own(), state.enemy());
    state.discs[index(state.turn)] |= flipped | bit(move);
    state.discs[index(~state.turn)] ^= flipped;
    state.offer_turn(~state.turn);
    state.half_move += state.passed ? 2 : 1;
    return 0;
}

Explanation Othello::explain(std::span<const Step<State, Move>> steps, std::string_view word, int /*dialect*/) const {
    const State& state = steps.back().state;
    const auto move = parse_move(word);
    if (!move) return {"a move is a square from a1 to h8, or a pass"};
    if (state.moves == 0) return {"neither side can move, so the game is over"};
    if (*move != pass) return {why_not(state, *move)};
    Explanation why{fmt::format("{} has a move and may not pass", colour_name(state.turn))};
    for (Discs left = state.moves; left != 0; left &= left - 1) {
        why.candidates.push_back(square_name(std::countr_zero(left)));
    }
    return why;
}

void Othello::legal_moves(const State& state, std::vector<Move>& moves) const {
    for (Discs left = state.moves; left != 0; left &= left - 1) moves.push_back(std::countr_zero(left));
}

void Othello::write(const State& /*before*/, Move move, const State& /*after*/, Notation /*notation*/,
                    std::string& out) const {
    out += move == pass ? "pass" : square_name(move);
}

std::uint64_t Othello::perft(const State& state, int depth) const {
    if (state.passed) --depth;
    if (depth <= 0 || state.moves == 0) return 1;
    if (depth == 1) return std::popcount(state.moves);
    std::uint64_t leaves = 0;
    for (Discs left = state.moves; left != 0; left &= left - 1) {
        State next = state;
        play(next, std::countr_zero(left));
        leaves += perft(next, depth - 1);
    }
    return leaves;
}

std::uint64_t Othello::key(const State& state) const {
    return fold_key(fold_key(fold_key(1, index(state.turn)), state.discs[0]), state.discs[1]);
}

std::optional<Ending> Othello::ending(const State& state) const {
    if (state.moves != 0) return std::nullopt;
    const int black = disc_count(state, Side::black);
    const int white = disc_count(state, Side::white);
    Ending end{.name = "no-moves", .description = "a position in which neither side can move"};
    if (black != white) end.winner = black > white ? Side::black : Side::white;
    // The winner gets the empty squares, and a draw shares them.
    const int official = black == white ? square_count / 2 : black > white ? square_count - white : black;
    end.scores.push_back(fmt::format("{}-{}", official, square_count - official));
    if (black + white < square_count) end.scores.push_back(fmt::format("{}-{}", black, white));
    return end;
}

const std::shared_ptr<const Layout>& Othello::layout() {
    static const std::shared_ptr<const Layout> board = make_layout();
    return board;
}

char Othello::man_at(const State& state, Cell cell) {
    if (cells_of(state, Side::white).has(cell)) return 'D';
    return cells_of(state, Side::black).has(cell) ? 'd' : Diagram::empty;
}

CellSet Othello::cells_of(const State& state, Side side) {
    return CellSet{__builtin_bswap64(state.discs[index(side)])};  // cell_of() for every square at once
}

std::vector<std::string> Othello::notes(const State& state) {
    const auto note = [&](Side side) {
        return fmt::format("{}: {}", colour_name(side), text::counted(disc_count(state, side), "disc"));
    };
    return {note(Side::black), note(Side::white)};
}

MoveDetails Othello::details(const State& /*before*/, Move move) {
    return move == pass ? MoveDetails{} : MoveDetails{.to = cell_of(move), .piece = 'D'};
}

Trace Othello::trace(const State& before, Move move) const {
    if (move == pass) return {};
    Trace trace{.path = {cell_of(move)}};
    for (Discs left = flipped_by(move, before.own(), before.enemy()); left != 0; left &= left - 1) {
        trace.captured.push_back(cell_of(std::countr_zero(left)));
    }
    return trace;
}

}  // namespace movetext::games::othello

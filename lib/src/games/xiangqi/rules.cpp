#include "games/xiangqi/rules.hpp"

#include "games/board/key.hpp"
#include "games/notation/letters.hpp"
#include "games/xiangqi/movegen.hpp"
#include "games/xiangqi/san_parse.hpp"
#include "text/strings.hpp"

namespace movetext::games::xiangqi {
namespace {

CellSet as_cells(Points points) {
    CellSet cells;
    for (; points != 0; points = without_lowest(points)) cells.add(cell_of(lowest(points)));
    return cells;
}

/// In WXF and Chinese notation each side counts the files from its own right, and ranks have no names.
std::shared_ptr<const Layout> with_counted_files(Layout layout, std::vector<std::string> red_labels) {
    layout.file_labels = std::move(red_labels);
    for (int file = 1; file <= file_count; ++file) layout.black_file_labels.push_back(std::to_string(file));
    layout.rank_labels.assign(rank_count, "");
    return std::make_shared<const Layout>(std::move(layout));
}

std::shared_ptr<const Layout> make_layout() {
    std::vector<PieceKind> pieces;
    pieces.reserve(kind_facts.size());
    for (const KindFacts& kind : kind_facts) {
        pieces.push_back({kind.fen_letter,
                          std::string{kind.name},
                          Shape::tablet,
                          kind.value,
                          {std::string{kind.on_tablet[0]}, std::string{kind.on_tablet[1]}}});
    }
    Layout layout = Layout::lettered(file_count, rank_count, Surface::river, std::move(pieces));
    const auto from_one = std::make_shared<const Layout>(layout);
    const auto wxf = with_counted_files(layout, {"9", "8", "7", "6", "5", "4", "3", "2", "1"});
    const auto chinese = with_counted_files(layout, {"九", "八", "七", "六", "五", "四", "三", "二", "一"});
    layout.relabelled = {{notation::wxf, wxf},
                         {notation::chinese, chinese},
                         {notation::traditional, chinese},
                         {notation::algebraic_from_one, from_one}};
    for (int rank = 0; rank < rank_count; ++rank) layout.rank_labels[rank] = std::to_string(rank);
    return std::make_shared<const Layout>(std::move(layout));
}

}  // namespace

Xiangqi::Xiangqi() : start_{set_up("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w").state} {}

[[gnu::flatten]] Reading<Move> Xiangqi::read(const State& state, std::string_view word, int dialect,
                                             Rigour rigour) const {
    Written written;
    if (!parse_move(word, dialect, written)) return {.refusal = Refusal::unreadable};
    Reading<Move> reading{.refusal = Refusal::illegal, .claimed = written.claimed};
    for (Points left = origins(state, written); left != 0; left = without_lowest(left)) {
        const auto move = aimed(state, written, lowest(left));
        if (!move || !is_legal(state, *move, rigour)) continue;
        if (reading.refusal == Refusal::none) return {.refusal = Refusal::ambiguous};
        reading.refusal = Refusal::none;
        reading.move = *move;
    }
    return reading;
}

[[gnu::flatten]] Signs Xiangqi::play(State& state, Move move) const {
    const Points to = bit(move.to);
    const bool captures = (state.occupied() & to) != 0;
    if (captures) {
        for (Points& men : state.kinds) men &= ~to;
        state.sides[index(~state.turn)] ^= to;
    }
    state.men(move.kind) ^= bit(move.from) | to;
    state.sides[index(state.turn)] ^= bit(move.from) | to;
    state.quiet_plies = captures ? 0 : state.quiet_plies + 1;
    ++state.half_move;
    state.turn = ~state.turn;
    return (captures ? sign::capture : 0) | (checkers(state, state.turn) != 0 ? sign::check : 0);
}

std::uint64_t Xiangqi::key(const State& state) const {
    std::uint64_t key = fold_key(1, index(state.turn));
    for (const Points men : state.kinds) key = fold(key, men);
    return fold(key, state.men(Side::white));
}

std::optional<Ending> Xiangqi::ending(const State& state) const {
    // A teaching diagram that lacks a general has no end.
    if (without_lowest(state.men(Kind::general)) == 0) return std::nullopt;
    if (!has_legal_move(state)) {
        const std::string_view name = checkers(state, state.turn) != 0 ? "checkmate" : "stalemate";
        return Ending{.name = name, .description = name, .winner = ~state.turn};
    }
    const Points defenders = state.men(Kind::general) | state.men(Kind::advisor) | state.men(Kind::elephant);
    if (defenders != state.occupied()) return std::nullopt;
    return draw_by_material();
}

const std::shared_ptr<const Layout>& Xiangqi::layout() {
    static const std::shared_ptr<const Layout> board = make_layout();
    return board;
}

char Xiangqi::man_at(const State& state, Cell cell) {
    const Point point = point_of(cell);
    if (!has(state.occupied(), point)) return Diagram::empty;
    return letter_for(has(state.men(Side::white), point) ? Side::white : Side::black,
                      facts(state.kind_at(point)).fen_letter);
}

CellSet Xiangqi::cells_of(const State& state, Side side) {
    return as_cells(state.men(side));
}

CellSet Xiangqi::attackers(const State& state, Cell cell) {
    return as_cells(attackers_of(state, point_of(cell)));
}

Cell Xiangqi::checked_king(const State& state) {
    return checkers(state, state.turn) != 0 ? cell_of(state.general(state.turn)) : no_cell;
}

MoveDetails Xiangqi::details(const State& before, Move move) {
    return {.from = cell_of(move.from),
            .to = cell_of(move.to),
            .piece = facts(move.kind).fen_letter,
            .captured = has(before.occupied(), move.to) ? facts(before.kind_at(move.to)).fen_letter : '\0'};
}

Trace Xiangqi::trace(const State& before, Move move) const {
    Trace trace{.path = {cell_of(move.from), cell_of(move.to)}};
    if (has(before.occupied(), move.to)) trace.captured.push_back(cell_of(move.to));
    return trace;
}

}  // namespace movetext::games::xiangqi

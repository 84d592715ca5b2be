#include "pipeline/index/writing/chess_lines.hpp"

#include <algorithm>
#include <utility>

namespace movetext::pipeline::index {
namespace {

namespace chess = games::chess;

/// The layout of chess lists its men from the king down.
constexpr std::uint8_t man_of(games::Side side, chess::Role role) {
    return static_cast<std::uint8_t>(2 * (chess::index(chess::Role::king) - chess::index(role)) + games::index(side));
}

std::span<const Step> add_steps(const record::Game& game, std::vector<Step>& steps) {
    const std::size_t first = steps.size();
    steps.insert(steps.end(), game.codes.begin(), game.codes.end());
    for (const record::Move move : game.main_line().moves()) steps.push_back(record::with_signs(*move.node));
    return std::span{steps}.subspan(first);
}

}  // namespace

ChessLines::ChessLines() {
    for (Man man = 0; man < nobody; ++man) {
        units_[man] = Draft::Material{1} << (Draft::bits_of_count * man);
        for (games::Cell cell = 0; cell < 64; ++cell)
            terms_[man][cell] =
                query::BoardHashes::of_man(man, man >= man_of(games::Side::white, chess::Role::pawn), cell);
    }
    usual_start_ = board_of(rules_[0].start());
}

ChessLines::Board ChessLines::board_of(const chess::State& state) const {
    Board board;
    board.men.fill(nobody);
    for (const chess::Square square : chess::Each{state.board.occupied()})
        put(man_of(state.board.side_at(square), state.board.role_at(square)), square, board);
    return board;
}

inline void ChessLines::put(Man man, chess::Square square, Board& board) const {
    const Man gone = std::exchange(board.men[square.index()], man);
    board.sums.hashes = board.sums.hashes + terms_[man][square.index()] - terms_[gone][square.index()];
    board.sums.material += units_[man] - units_[gone];
}

[[gnu::noinline]] void ChessLines::make_rare_move(games::MoveCode code, games::Side mover, Board& board) const {
    const chess::Move move = chess::unpack(code);
    if (move.kind == chess::Move::Kind::pass) return;
    put(nobody, move.from, board);
    put(nobody, move.victim(), board);
    if (move.kind == chess::Move::Kind::castling) {
        put(man_of(mover, chess::Role::king), move.castled_king(), board);
        put(man_of(mover, chess::Role::rook), move.castled_rook(), board);
    } else {
        put(man_of(mover, move.promotion == chess::Role::none ? move.role : move.promotion), move.to, board);
    }
}

void ChessLines::add(const record::Game& game, Draft& draft) {
    const bool usual = game.start_fen.empty();
    const chess::State state =
        usual ? rules_[0].start() : rules_[game.variant->shuffled].set_up(game.start_fen, games::Rigour::lenient).state;
    Board board = usual ? usual_start_ : board_of(state);
    const std::span<const Step> steps = add_steps(game, draft.steps);
    if (materials_.size() <= steps.size()) {
        structures_.resize(steps.size() + 1);
        materials_.resize(steps.size() + 1);
    }

    // Each value is written after every move, and kept if it is new.
    Sums sums = board.sums;
    const Step* next = steps.data();
    Draft::Material* material = materials_.data();
    *material++ = sums.material;
    const auto play_next = [&]() __attribute__((always_inline)) {
        if (next == steps.data() + steps.size()) return false;
        const games::MoveCode code = step::code_of(*next++);
        const Draft::Material before = sums.material;
        if (const chess::Move move = chess::unpack(code); chess::is_plain(code)) [[likely]] {
            const Man man = std::exchange(board.men[move.from.index()], nobody);
            const Man gone = std::exchange(board.men[move.to.index()], man);
            sums.hashes = sums.hashes + (terms_[man][move.to.index()] - terms_[man][move.from.index()] -
                                         terms_[gone][move.to.index()]);
            sums.material -= units_[gone];
        } else {
            board.sums = sums;
            make_rare_move(code, (next - steps.data()) % 2 == 1 ? state.turn() : ~state.turn(), board);
            sums = board.sums;
        }
        *material = sums.material;
        material += sums.material != before ? 1 : 0;
        return true;
    };
    std::array<std::uint32_t, early_plies> boards{sums.hashes.board};
    std::size_t early = 1;
    while (early < early_plies && play_next()) boards[early++] = sums.hashes.board;
    std::uint32_t* structure = structures_.data();
    for (std::uint64_t listed = UINT64_MAX; play_next(); listed = sums.hashes.structure) {
        *structure = sums.hashes.structure;
        structure += sums.hashes.structure != listed ? 1 : 0;
    }

    draft.early_boards.insert(draft.early_boards.end(), boards.data(), boards.data() + early);
    draft.late.insert(draft.late.end(), structures_.data(), structure);
    draft.materials.insert(draft.materials.end(), materials_.data(), material);
}

}  // namespace movetext::pipeline::index

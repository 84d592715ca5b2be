#include "formats/xiangqi/board.hpp"

#include "text/strings.hpp"

namespace movetext::formats::xiangqi {

void Board::put(char letter, Point point) {
    if (!point.is_on_board()) return;
    char& man = cells_[point.cell()];
    man = man == 0 ? letter : '?';  // the rules will refuse two men on one point
}

void Board::write_start(Point first_origin, bool black_first, record::Game& game, text::Span span) const {
    constexpr std::string_view usual = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
    const char mover = first_origin.is_on_board() ? cells_[first_origin.cell()] : '\0';
    const bool black_moves = mover == 0 ? black_first : text::is_lower(mover);
    const std::string fen = games::write_fen_fields({.cells = cells_, .half_move = black_moves ? 1 : 0}, 9, 10);
    if (fen != usual) add_start(game, fen, span);
}

record::Node move_word(Point from, Point to, text::Span span, Decoding& decoding, record::Game& game) {
    if (!from.is_on_board() || !to.is_on_board()) return decoding.unreadable(game, span, "a point is off the board");
    const char word[] = {static_cast<char>('a' + from.file), static_cast<char>('0' + from.rank),
                         static_cast<char>('a' + to.file), static_cast<char>('0' + to.rank)};
    return game.make_node(record::Node::Kind::word, {word, sizeof word}, span);
}

std::string_view numbered_result(std::uint32_t number) {
    return number == 1 ? "1-0" : number == 2 ? "0-1" : number == 3 ? "1/2-1/2" : "*";
}

std::optional<std::size_t> bytes_after(Steps&& steps) {
    auto step = steps.next();
    for (std::size_t open_lines = step && step->has_next ? 1 : 0; open_lines > 0 && (step = steps.next());)
        open_lines = open_lines + (step->has_alternative ? 1 : 0) - (step->has_next ? 0 : 1);
    return step ? std::optional{steps.bytes_left()} : std::nullopt;
}

Point add_steps(Steps&& steps, Decoding& decoding, record::Game& game) {
    record::MoveTree& tree = decoding.tree;
    Point first_origin = nowhere;
    std::vector<record::MoveTree::Id> forks;
    record::MoveTree::Id last = record::MoveTree::start;
    // The first record is no move, and only holds the comment before the game.
    for (bool is_move = false; !tree.is_full(); is_move = true) {
        const std::optional<Step> step = steps.next();
        const text::Span span{tree.last_added(), tree.last_added()};
        if (!step) {
            tree.add(last, decoding.unreadable(game, span, "the record breaks off"));
            break;
        }
        if (is_move) {
            if (tree.last_added() == record::MoveTree::start) first_origin = step->from;
            if (step->has_alternative) forks.push_back(last);
            last = tree.add(last, move_word(step->from, step->to, span, decoding, game));
        }
        if (!step->comment.empty()) decoding.add_comment(game, last, steps.utf8(step->comment, decoding));
        if (step->has_next) continue;
        if (forks.empty()) break;
        last = forks.back();
        forks.pop_back();
    }
    return first_origin;
}

}  // namespace movetext::formats::xiangqi

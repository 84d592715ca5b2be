#include "tools/replay/display.hpp"

#include <algorithm>

#include "render/captions.hpp"
#include "render/score_sheet.hpp"
#include "text/strings.hpp"

namespace movetext::tools {
namespace {

std::string paragraph(const std::vector<std::string>& lines) {
    return '\n' + text::join(lines, "\n") + '\n';
}

std::string sorted_legal_moves(const games::Position& position, const std::string& notation) {
    std::vector<std::string> moves =
        position.legal_moves(position.variant().notation(notation).value_or(games::Notation::standard));
    std::sort(moves.begin(), moves.end());
    return text::join(moves, " ");
}

}  // namespace

void ReplayDisplay::add_game(const record::Game& game, record::Walker& walker, Shown& shown) const {
    if (!game.has_board) {
        // Where each game gives a line, an empty one keeps the lines in step with the games.
        if (!draws_text() && !is_picture(*options.format)) shown.text += '\n';
        return;
    }
    std::vector<render::ShownMove> moves;
    walker.walk(game, [&](const record::Ply& ply) {
        moves.push_back(render::shown_move(ply, walker, game.notation(options.notation)));
    });
    const std::size_t last = std::min(options.ply.value_or(moves.size()), moves.size());
    if (options.scoresheet) shown.text += paragraph(render::score_sheet(game, {moves.data(), last}, style));
    const games::Position& position = walker.start(game);
    games::LostPieces lost;
    const std::size_t earlier_boards = shown.boards.size();
    Clocks clocks;
    for (std::size_t ply = 0; ply <= last; ++ply) {
        const render::ShownMove* move = ply == 0 ? nullptr : &moves[ply - 1];
        if (move != nullptr) walker.play(*move);
        walker.settle();
        const render::Scene scene{position, &game, move, ply == moves.size(), &lost};
        if (is_picture(*options.format)) follow_clocks(scene, clocks);
        if (options.every || ply == last) add_scene(scene, shown, clocks);
    }
    const auto boards = std::span{shown.boards}.subspan(earlier_boards);
    const bool has_hands = std::ranges::any_of(boards, [](const auto& board) { return !board.diagram.hands.empty(); });
    for (render::Figure& board : boards) board.style.empty_hands = has_hands;
}

void ReplayDisplay::add_scene(const render::Scene& scene, Shown& shown, const Clocks& clocks) const {
    if (options.perft) {
        shown.text += std::to_string(scene.position.perft(*options.perft)) + '\n';
    } else if (options.legal) {
        shown.text += sorted_legal_moves(scene.position, options.notation) + '\n';
    } else if (options.format == BoardFormat::fen) {
        shown.text += scene.position.fen() + '\n';
    } else if (is_picture(*options.format)) {
        shown.boards.push_back(scene_figure(scene, clocks, options));
    } else {
        shown.text += paragraph(render::game_card(scene, style, width));
    }
}

}  // namespace movetext::tools

#include "formats/html/handout_moves.hpp"

#include <fmt/format.h>

#include <utility>

#include "render/captions.hpp"
#include "render/glyphs.hpp"
#include "render/markup.hpp"
#include "render/prose.hpp"

namespace movetext::formats {
namespace {

render::Prose prose_among(const record::Game& game, record::Notes notes) {
    render::Prose prose = render::plain_prose(game.comments(notes));
    for (const record::Node& glyph : notes.glyphs()) prose.asks_for_diagram |= glyph.value == render::diagram_nag;
    return prose;
}

/// Figurines are set apart, as bold type would fill in their outlines.
std::string move_markup(std::string_view move) {
    std::string markup = render::markup_text(move);
    for (const std::string_view figurine : {"♔", "♕", "♖", "♗", "♘"}) {
        const std::size_t at = markup.find(figurine);
        if (at != std::string::npos)
            markup.replace(at, figurine.size(), fmt::format("<i class=\"figurine\">{}</i>", figurine));
    }
    return markup;
}

}  // namespace

HandoutMoves::HandoutMoves(const record::Game& game, record::Walker& walker, games::Notation notation, DrawFigure draw)
    : game_{game}, walker_{walker}, notation_{notation}, draw_{std::move(draw)} {
    walker_.start(game_);
}

std::string HandoutMoves::opening() {
    const record::Notes notes = game_.main_line().opening();
    const render::Prose prose = prose_among(game_, notes);
    if (prose.asks_for_diagram || starts_from_position(game_)) write_figure(walker_.position().steps(), to_move());
    write_comments(prose.comments);
    return std::exchange(out_, {});
}

std::string HandoutMoves::play(bool final_diagram) {
    walker_.walk_on([this](const record::Ply& ply) { write_move(ply); });
    const std::string result = render::result_caption(game_, walker_.position());
    if (result != "*") out_ += fmt::format(R"(<b class="result">{}</b>)", render::markup_text(result));
    if (final_diagram && !drawn_ && !last_move_.empty())
        write_figure(walker_.position().steps(), "After " + last_move_);
    return std::exchange(out_, {});
}

void HandoutMoves::write_move(const record::Ply& ply) {
    const render::ShownMove move = render::shown_move(ply, walker_, notation_);
    const std::string numbered = render::numbered_move(move);
    const bool bare = !std::exchange(interrupted_, false) && move.half_move % 2 == 1;
    out_ += fmt::format("<{0}>{1}</{0}> ", depth_ == 0 ? "b" : "span",
                        move_markup(bare ? render::glyphed_move(move) : numbered));
    if (depth_ == 0) {
        last_move_ = numbered;
        drawn_ = false;
    }
    const render::Prose prose = prose_among(game_, ply.notes);
    if (prose.asks_for_diagram) {
        write_figure(walker_.position().steps(), (depth_ == 0 ? "After " : "Analysis, after ") + numbered);
    }
    write_comments(prose.comments);
    for (const record::Node& open : ply.notes.variations()) write_variation(open);
    if (walker_.settle()) write_figure(walker_.position().steps(), to_move());
}

void HandoutMoves::write_variation(const record::Node& open) {
    const record::Line line = record::Line::opened_by(open);
    const render::Prose prose = prose_among(game_, line.opening());
    if (line.moves().empty()) return write_comments(prose.comments);
    out_ += ++depth_ == 1 ? R"(<div class="variation">)" : "(";
    write_comments(prose.comments);
    interrupted_ = true;
    bool opens_with_diagram = prose.asks_for_diagram || !line.opening().set_ups().empty();
    walker_.walk_variation(open, [&](const record::Ply& ply) {
        if (std::exchange(opens_with_diagram, false)) write_figure(walker_.position().steps() - 1, "Analysis");
        write_move(ply);
    });
    if (out_.ends_with(' ')) out_.pop_back();
    out_ += depth_-- == 1 ? "</div>" : ") ";
    interrupted_ = true;
}

void HandoutMoves::write_comments(const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) out_ += render::markup_text(comment) + ' ';
    interrupted_ |= !comments.empty();
}

void HandoutMoves::write_figure(std::size_t step, const std::string& caption) {
    games::Diagram diagram = walker_.position().diagram_at(step);
    diagram.label_for(notation_);
    out_ += draw_(diagram, caption);
    interrupted_ = true;
    drawn_ |= depth_ == 0;
}

std::string HandoutMoves::to_move() const {
    return game_.variant->side_name(walker_.position().turn()) + " to move";
}

bool starts_from_position(const record::Game& game) {
    if (!game.has_board) return false;
    if (!game.main_line().opening().set_ups().empty()) return true;
    if (game.start_fen.empty()) return false;
    // Many programs write a FEN tag for the usual start too.
    const auto position = game.variant->start();
    const std::uint64_t usual = position->key();
    return position->set_up(game.start_fen) && position->key() != usual;
}

}  // namespace movetext::formats

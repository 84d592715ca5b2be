#include "formats/html/handout_moves.hpp"

#include <fmt/format.h>

#include <utility>

#include "games/notation/wording.hpp"
#include "record/foreign_commands.hpp"
#include "render/captions.hpp"
#include "render/glyphs.hpp"
#include "render/markup.hpp"
#include "text/strings.hpp"

namespace movetext::formats {
namespace {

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

std::string paragraphs_markup(std::string_view comment) {
    std::string markup;
    for (const std::string_view paragraph : text::split(comment, '\n'))
        markup += "<p>" + render::markup_text(paragraph) + "</p>";
    return markup;
}

}  // namespace

HandoutMoves::HandoutMoves(const record::Game& game, record::Walker& walker, games::Notation notation, bool exercise,
                           render::Drawings& drawings)
    : game_{game},
      walker_{walker},
      notation_{notation},
      exercise_{exercise},
      drawings_{drawings},
      flip_{render::seen_from_black(game)} {
    const games::Position& start = walker_.start(game_);
    // An Othello board has no sides, and is always printed with a1 at the top.
    if (exercise) flip_ = start.turn() == games::Side::black && start.layout().surface != games::Surface::baize;
}

std::string HandoutMoves::opening() {
    const Remarks remarks = remarks_among(game_.main_line().opening());
    if (remarks.asks_for_diagram || starts_from_position(game_))
        write_figure(walker_.position().steps(), to_move(), remarks.marks);
    for (const std::string& comment : remarks.comments) out_ += paragraphs_markup(comment);
    return std::exchange(out_, {});
}

std::string HandoutMoves::play() {
    walker_.walk_on([this](const record::Ply& ply) { write_move(ply); });
    const std::string result = render::result_caption(game_, walker_.position());
    if (result != "*") out_ += fmt::format(R"(<b class="result">{}</b>)", render::markup_text(result));
    if (!exercise_ && !drawn_ && !last_move_.empty()) write_figure(walker_.position().steps(), "After " + last_move_);
    return std::exchange(out_, {});
}

HandoutMoves::Remarks HandoutMoves::remarks_among(record::Notes notes) const {
    const std::vector<std::string> comments = render::comments_in_paragraphs(game_, notes);
    Remarks remarks{
        render::plain_prose(comments),
        render::marks_of(record::commentary_of(game_, comments, games::Side::white), walker_.position().layout())};
    remarks.asks_for_diagram |= !remarks.marks.empty();
    for (const record::Node& glyph : notes.glyphs()) remarks.asks_for_diagram |= glyph.value == render::diagram_nag;
    return remarks;
}

void HandoutMoves::write_move(const record::Ply& ply) {
    const render::ShownMove move = render::shown_move(ply, walker_, notation_);
    const std::string numbered = render::numbered_move(move);
    write_word(move.half_move, render::glyphed_move(move));
    if (depth_ == 0) {
        last_move_ = numbered;
        drawn_ = false;
    }
    const Remarks remarks = remarks_among(ply.notes);
    if (remarks.asks_for_diagram) {
        write_figure(walker_.position().steps(), (depth_ == 0 ? "After " : "Analysis, after ") + numbered,
                     remarks.marks);
    }
    write_comments(remarks.comments);
    for (const record::Node& open : ply.notes.variations()) write_variation(open);
    if (move.forces_pass) write_word(move.half_move + 1, "pass");
    if (walker_.settle()) write_figure(walker_.position().steps(), to_move());
}

void HandoutMoves::write_word(int half_move, const std::string& word) {
    const bool bare = !std::exchange(interrupted_, false) && half_move % 2 == 1;
    out_ += fmt::format("<{0}>{1}</{0}> ", depth_ == 0 ? "b" : "span",
                        move_markup(bare ? word : games::move_number(half_move) + ' ' + word));
}

void HandoutMoves::write_variation(const record::Node& open) {
    const record::Line line = record::Line::opened_by(open);
    const Remarks remarks = remarks_among(line.opening());
    if (line.moves().empty()) return write_comments(remarks.comments);
    out_ += ++depth_ == 1 ? R"(<div class="variation">)" : "(";
    write_comments(remarks.comments);
    interrupted_ = true;
    bool opens_with_diagram = remarks.asks_for_diagram || !line.opening().set_ups().empty();
    walker_.walk_variation(open, [&](const record::Ply& ply) {
        if (std::exchange(opens_with_diagram, false))
            write_figure(walker_.position().steps() - 1, "Analysis", remarks.marks);
        write_move(ply);
    });
    if (out_.ends_with(' ')) out_.pop_back();
    out_ += depth_-- == 1 ? "</div>" : ") ";
    interrupted_ = true;
}

void HandoutMoves::write_comments(const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) {
        out_ +=
            comment.find('\n') == std::string::npos ? render::markup_text(comment) + ' ' : paragraphs_markup(comment);
    }
    interrupted_ |= !comments.empty();
}

void HandoutMoves::write_figure(std::size_t step, const std::string& caption, std::span<const render::Mark> marks) {
    games::Diagram diagram = walker_.position().diagram_at(step);
    diagram.label_for(notation_);
    const render::Picture picture = render::board_picture(diagram, {flip_, render::Medium::paper}, marks);
    const std::string words =
        render::joined_parts({caption, text::join(diagram.notes, " · "), render::marks_legend(marks)}, " · ");
    // A cell is one em wide, so that its number can be read on a board of any size.
    out_ += fmt::format(R"(<figure><svg viewBox="0 0 {} {}" width="{}em">{}</svg><figcaption>{}</figcaption></figure>)",
                        picture.width, picture.height, picture.width / double{render::cell_size},
                        drawings_.use(picture), move_markup(words));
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

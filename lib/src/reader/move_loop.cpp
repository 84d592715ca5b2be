#include "reader/move_loop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "reader/refusal.hpp"
#include "record/commands.hpp"
#include "record/limits.hpp"
#include "syntax/comments.hpp"

namespace movetext::reader {

using record::Code;
using record::Node;
namespace sign = games::sign;
namespace limits = record::limits;

namespace {

std::string elapsed_command(std::string_view time) {
    const std::string written = fmt::format("[%emt {}]", time);
    const std::vector<std::string> standard = record::join_commands(record::split_commands({&written, 1}));
    return standard.front();
}

}  // namespace

[[gnu::always_inline]] inline void MoveLoop::play(const syntax::Token& token) {
    const games::Played played = position_->play(token.word);
    if (!played.legal()) [[unlikely]] {
        return take_refused(token, played.refusal);
    }
    ++line_.half_move;
    ++line_.plies;
    const bool unproven = (played.claimed & ~played.made & (sign::capture | sign::check | sign::mate)) != 0;
    const bool special = (played.made & (sign::pass | sign::uncounted | sign::drawish)) != 0;
    if (unproven | special | options_.style | (line_.plies > limits::line_plies)) [[unlikely]] {
        if (!take_special(token, played)) return;
    }
    if (keeps_moves_) game_->nodes.emplace_back(token.span, Node::Kind::move, played.code, played.made);
}

Replay MoveLoop::run(syntax::Lexer& lexer, games::Position& position, record::Game& game, const Plan& plan) {
    plan_ = plan;
    keeps_moves_ = options_.nodes || options_.style || plan.explain;
    lexer_ = &lexer;
    game_ = &game;
    builder_.restart(game.nodes);
    position_ = &position;
    run_ = {};
    line_ = {.half_move = position.half_move()};
    outer_lines_.clear();
    depth_ = variation_plies_ = 0;
    stopped_depth_ = none;
    numbered_ = game.start_fen.empty();  // files often ignore the numbering of a FEN
    drawn_ = false;
    odd_number_.reset();
    if (!game.start_fen.empty()) check_draws();

    const bool keeps_comments = options_.keeps_notes() || options_.style || plan.explain;
    for (;;) {
        const syntax::Token token = lexer.next();
        if (token.kind == Kind::move) {
            if (playing()) [[likely]] {
                play(token);
            } else if (plan_.explain || run_.first_refusal == Replay::never) {
                add_word(token);
            } else {
                return std::move(run_);
            }
        } else if (token.kind == Kind::number) {
            const int expected = ((line_.half_move - line_.number_base) >> 1) + 1;
            const bool wrong_side = (token.dots >= 3) & ((line_.half_move & 1) == 0);
            if ((token.value != expected) | wrong_side | !numbered_) [[unlikely]] {
                check_number(token);
            }
        } else if (token.kind == Kind::end) {
            end_game(token.span.end);
            return std::move(run_);
        } else if (token.kind == Kind::comment) {
            if (keeps_comments || token.suspect || token.span.size() > limits::comment_bytes) take_comment(token);
        } else {
            take_other(token);
        }
    }
}

void MoveLoop::take_comment(const syntax::Token& token) {
    const std::string_view written = lexer_->written(token);
    if (written.size() > limits::comment_bytes) return exceed(token.span, "bytes in a comment", limits::comment_bytes);
    if (token.suspect) {
        warn(Code::moves_in_comment, {token.span.begin, token.span.begin + 1},
             written[0] != '{'
                 ? fmt::format("this {} makes a comment of the rest of its line, with moves and the result", written[0])
                 : "this comment holds moves and then another {, so its own } may be missing");
    }
    if (const auto node = syntax::comment_node(lexer_->text(), token.span, *game_)) add(*node);
}

void MoveLoop::take_glyph(const syntax::Token& token) {
    line_.early_glyphs |= playing() && line_.plies == line_.first_ply;
    if (keeps_moves_) add(Node{token.span, Node::Kind::glyph, static_cast<std::uint32_t>(token.value)});
}

void MoveLoop::take_other(const syntax::Token& token) {
    const std::string_view written = lexer_->written(token);
    switch (token.kind) {
        case Kind::nag: return take_glyph(token);
        case Kind::aside: return add(game_->make_node(Node::Kind::comment, token.word, token.span));
        case Kind::elapsed: return add(game_->make_node(Node::Kind::comment, elapsed_command(token.word), token.span));
        case Kind::result:
            run_.result = token.word;
            run_.result_span = token.span;
            return;
        case Kind::check_sign:
            if (!playing() || !has_last_move()) return;
            return check_signs(token.span, token.word == "#" ? sign::check | sign::mate : sign::check,
                               position_->signs_at(position_->steps()));
        case Kind::open: return open(token.span);
        case Kind::close: return close(token.span);
        case Kind::set_up: return set_up(token);
        case Kind::unclosed_comment:
            report_.add(Code::unclosed_comment, {token.span.begin, token.span.begin + 1},
                        "this comment is never closed, so it takes the rest of the game");
            if (depth_ == 0) run_.whole = false;
            return;
        case Kind::stray_bracket:
            warn(Code::unmatched_bracket, token.span,
                 written == "["   ? "this [ opens no tag; variations go in ( ) and comments in { }"
                 : written == ")" ? "this ) has no variation to close"
                 : written == "}" ? "this } has no comment to close"
                                  : "this ] has no tag to close");
            if (playing()) stop_line();
            return;
        default: return;
    }
}

void MoveLoop::refuse(const syntax::Token& token, games::Refusal refusal) {
    run_.first_refusal = std::min(run_.first_refusal, token.span.begin);
    const Code code = code_of(refusal);
    if (plan_.explain && report_.has_room_for(code)) {
        record::Finding finding = describe_refusal({.position = *position_,
                                                    .token = token,
                                                    .refusal = refusal,
                                                    .rest = *lexer_,
                                                    .dialect = plan_.dialect,
                                                    .number_base = line_.number_base,
                                                    .odd_number = odd_number_},
                                                   options_);
        finding.in_variation = depth_ > 0;
        report_.add(code, token.span, {}) = std::move(finding);
    } else if (plan_.explain) {
        report_.add(code, token.span, {});
    }
    stop_line();
    add_word(token);
}

bool MoveLoop::take_special(const syntax::Token& token, games::Played played) {
    if (position_->steps() > limits::line_plies) {
        exceed(token.span, "half-moves in one line", limits::line_plies);
        return false;
    }
    if ((played.made & (sign::pass | sign::uncounted)) != 0) line_.half_move = position_->half_move();
    if ((played.made & sign::uncounted) != 0) {
        --line_.plies;
        add_word(token);
        return false;
    }
    if ((played.made & sign::pass) != 0) {
        position_->undo();
        if (position_->is_over()) {
            --line_.plies;
            refuse(token, games::Refusal::illegal);
            return false;
        }
        position_->make(played.code, played.made);
        if (depth_ == 0) warn(Code::null_move, token.span, "the main line holds a pass in place of a move");
    }
    check_signs(token.span, played.claimed, played.made);
    if (depth_ == 0 && !drawn_ && (played.made & sign::drawish) != 0) check_draws();
    if (options_.style && !game_->coded_moves) check_move_form(token);
    return true;
}

void MoveLoop::set_up(const syntax::Token& token) {
    if (!playing()) return add(Node{token.span, Node::Kind::set_up});
    if (position_->steps() > limits::line_plies)
        return exceed(token.span, "half-moves in one line", limits::line_plies);
    if (const auto outcome = position_->jump_to(token.word); !outcome) {
        run_.first_refusal = std::min(run_.first_refusal, token.span.begin);
        warn(Code::bad_fen, token.span, fmt::format("the embedded position cannot be used: {}", outcome.error()));
        stop_line();
        return set_up(token);
    }
    add(game_->make_node(Node::Kind::set_up, position_->fen(), token.span));
    line_.half_move = position_->half_move();
    numbered_ = false;
}

bool MoveLoop::has_last_move() const {
    const std::size_t step = position_->steps();
    return step > line_.first_step && (position_->signs_at(step) & sign::uncounted) == 0;
}

void MoveLoop::open(text::Span span) {
    ++depth_;
    if (playing() && depth_ > limits::variation_depth) {
        exceed(span, "variations inside one another", limits::variation_depth);
    } else if (playing() && !has_last_move()) {
        warn(Code::misplaced_variation, span, "this variation has no move before it to replace");
        stop_line();
    }
    if (keeps_moves_) add(Node{span, Node::Kind::open});
    if (!playing()) return;
    outer_lines_.push_back(line_);
    position_->branch();
    line_.first_step = position_->steps();
    line_.first_ply = --line_.plies;
    line_.half_move = position_->half_move();
    line_.opener = span;
    line_.early_glyphs = false;
}

void MoveLoop::close(text::Span span) {
    if (outer_lines_.size() == depth_) {
        const text::Span opener = line_.opener;
        variation_plies_ += line_.plies + 1 - outer_lines_.back().plies;
        if (line_.early_glyphs) place_early_glyphs();
        position_->rejoin();
        line_ = outer_lines_.back();
        outer_lines_.pop_back();
        if (variation_plies_ > limits::game_plies) exceed(opener, "half-moves in its variations", limits::game_plies);
    }
    if (builder_.depth() == depth_) builder_.close(span);
    if (stopped_depth_ == depth_--) stopped_depth_ = none;
}

void MoveLoop::end_game(std::size_t end) {
    run_.end = end;
    run_.sealed = lexer_->surely_ended();
    if (!outer_lines_.empty()) {
        const text::Span opener = outer_lines_.size() > 1 ? outer_lines_[1].opener : line_.opener;
        if (!report_.has(Code::unclosed_comment) && !report_.has(Code::limit_exceeded)) {
            report_.add(Code::unclosed_variation, opener,
                        "this variation is never closed, so it takes the rest of the game");
        }
        run_.whole = false;
    }
    while (depth_ > 0) close({end, end});
    if (line_.early_glyphs) place_early_glyphs();
    run_.plies = line_.plies;
}

void MoveLoop::exceed(text::Span span, std::string_view what, std::size_t limit) {
    if (!report_.has(Code::limit_exceeded)) {
        report_.add(Code::limit_exceeded, span, fmt::format("the game has more than {} {}", limit, what));
    }
    stopped_depth_ = 0;
    run_.whole = false;
}

void MoveLoop::stop_line() {
    stopped_depth_ = depth_;
    if (depth_ == 0) run_.whole = false;
}

/// Only so much is kept of what is not played, so that memory stays bounded.
void MoveLoop::add(Node node) {
    node.played = playing() && node.kind != Node::Kind::word;
    if (node.played || (depth_ <= limits::variation_depth && game_->nodes.size() < limits::game_plies))
        builder_.add(node);
}

void MoveLoop::add_word(const syntax::Token& token) {
    add(Node{token.span, Node::Kind::word});
}

/// Glyphs before a line's first move go to that move. If the line has none, they become comments.
void MoveLoop::place_early_glyphs() {
    const std::span<Node> line = builder_.line();
    const auto is_glyph = [](const Node& node) { return node.kind == Node::Kind::glyph && node.played; };
    const auto move = std::find_if(line.begin(), line.end(), [](const Node& n) { return n.kind == Node::Kind::move; });
    const auto end = move == line.end() ? move : move + 1;
    for (auto glyph = std::stable_partition(line.begin(), end, std::not_fn(is_glyph));
         move == line.end() && glyph != end; ++glyph) {
        *glyph = game_->make_node(Node::Kind::comment, "$" + std::to_string(glyph->value), glyph->span());
    }
}

}  // namespace movetext::reader

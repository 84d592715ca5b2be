#include "reader/move_loop.hpp"

#include <fmt/core.h>

#include "reader/refusal.hpp"
#include "record/limits.hpp"
#include "syntax/comments.hpp"

namespace movetext::reader {

using record::Code;
namespace sign = games::sign;
namespace limits = record::limits;

[[gnu::always_inline]] inline void MoveLoop::play(const syntax::Token& token) {
    const int half_move = line_.half_move;
    const games::Side side = observed_ ? position_->turn() : games::Side::white;
    const games::Played played = position_->play(token.word);
    if (!played.legal()) [[unlikely]] {
        return refuse(token, played.refusal);
    }
    ++line_.half_move;
    ++line_.plies;
    const bool unproven = (played.claimed & ~played.made & (sign::capture | sign::check | sign::mate)) != 0;
    const bool special = (played.made & (sign::pass | sign::uncounted | sign::drawish)) != 0;
    if (unproven | special | (line_.plies > limits::line_plies)) [[unlikely]] {
        take_special(token, played);
        if (!playing() || (played.made & sign::uncounted) != 0) return;
    }
    if (observed_) observe(token, half_move, side);
}

Run MoveLoop::run(syntax::Lexer& lexer, games::Position& position, const Plan& plan) {
    plan_ = plan;
    lexer_ = &lexer;
    position_ = &position;
    run_ = {};
    line_ = {.half_move = position.half_move()};
    outer_lines_.clear();
    depth_ = variation_plies_ = 0;
    stopped_depth_ = none;
    observed_ = plan.recorder != nullptr || options_.style;
    numbered_ = !plan.set_up;
    drawn_ = false;
    odd_number_.reset();

    for (;;) {
        const syntax::Token token = lexer.next();
        if (token.kind == Kind::move) {
            if (playing()) play(token);
        } else if (token.kind == Kind::number) {
            const int expected = ((line_.half_move - line_.number_base) >> 1) + 1;
            const bool wrong_side = (token.dots >= 3) & ((line_.half_move & 1) == 0);
            if ((token.value != expected) | wrong_side | !numbered_) [[unlikely]] {
                check_number(token);
            }
        } else if (token.kind == Kind::end) {
            end_game(token.span.end);
            return std::move(run_);
        } else if (token.kind != Kind::comment || plan.recorder != nullptr || token.suspect ||
                   token.span.size() > limits::comment_bytes) {
            take_other(token);
        }
    }
}

void MoveLoop::take_other(const syntax::Token& token) {
    Recorder* const recorder = playing() ? plan_.recorder : nullptr;
    const std::string_view written = token.span.in(plan_.text);
    switch (token.kind) {
        case Kind::comment:
            if (written.size() > limits::comment_bytes)
                return exceed(token.span, "bytes in a comment", limits::comment_bytes);
            if (token.suspect) {
                warn(Code::moves_in_comment, {token.span.begin, token.span.begin + 1},
                     written[0] == ';' ? "this ; makes a comment of the rest of its line, with moves and the result"
                                       : "this comment holds moves and then another {, so its own } may be missing");
            }
            if (recorder != nullptr) recorder->comment(syntax::comment_words(written));
            return;
        case Kind::nag:
            if (recorder != nullptr) recorder->nag(token.value);
            return;
        case Kind::inner_result:
            if (recorder != nullptr) recorder->comment(std::string{token.word});
            return;
        case Kind::result:
            run_.result = token.word;
            run_.result_span = token.span;
            return;
        case Kind::check_sign:
            if (!playing() || !has_last_move()) return;
            return check_signs(token.span, token.word == "#" ? sign::check | sign::mate : sign::check,
                               position_->signs_at(position_->steps()));
        case Kind::open: return open(token.span);
        case Kind::close: return close();
        case Kind::set_up: return set_up(token);
        case Kind::unclosed_comment:
            report_.add(Code::unclosed_comment, {token.span.begin, token.span.begin + 1},
                        "this comment is never closed, so it takes the rest of the game");
            if (depth_ == 0) run_.whole = false;
            return;
        case Kind::stray_bracket:
            report_.add(Code::unmatched_bracket, token.span,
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
                                                    .text = plan_.text,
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
}

void MoveLoop::take_special(const syntax::Token& token, games::Played played) {
    if (position_->steps() > limits::line_plies)
        return exceed(token.span, "half-moves in one line", limits::line_plies);
    if ((played.made & (sign::pass | sign::uncounted)) != 0) line_.half_move = position_->half_move();
    if ((played.made & sign::uncounted) != 0) {
        --line_.plies;
        return;
    }
    if ((played.made & sign::pass) != 0) {
        position_->undo();
        if (const auto ending = position_->ending(); ending && ending->stops_play) {
            --line_.plies;
            return refuse(token, games::Refusal::illegal);
        }
        position_->play(token.word);
        if (depth_ == 0) warn(Code::null_move, token.span, "the main line holds a pass in place of a move");
    }
    check_signs(token.span, played.claimed, played.made);
    if (depth_ == 0 && !drawn_ && (played.made & sign::drawish) != 0) check_draws();
}

void MoveLoop::observe(const syntax::Token& token, int half_move, games::Side side) {
    line_.half_move = position_->half_move();
    if (plan_.recorder != nullptr) plan_.recorder->move(*position_, half_move, side);
    if (!options_.style || report_.has(Code::move_form)) return;
    const std::string standard = position_->last_move();
    const std::string_view written = token.span.in(plan_.text);
    if (written == standard) return;
    report_
        .add(Code::move_form, token.span,
             fmt::format("{} is written {} in standard notation", excerpt(written), standard))
        .suggestions = {standard};
}

void MoveLoop::set_up(const syntax::Token& token) {
    if (!playing()) return;
    if (position_->steps() > limits::line_plies)
        return exceed(token.span, "half-moves in one line", limits::line_plies);
    if (const auto outcome = position_->jump_to(token.word); !outcome) {
        run_.first_refusal = std::min(run_.first_refusal, token.span.begin);
        report_.add(Code::bad_fen, token.span,
                    fmt::format("the embedded position cannot be used: {}", outcome.error()));
        return stop_line();
    }
    if (plan_.recorder != nullptr) plan_.recorder->set_up(position_->fen());
    line_.half_move = position_->half_move();
    numbered_ = false;
}

bool MoveLoop::has_last_move() const {
    const std::size_t step = position_->steps();
    return step > line_.first_step && (position_->signs_at(step) & sign::uncounted) == 0;
}

void MoveLoop::open(text::Span span) {
    ++depth_;
    if (!playing()) return;
    if (depth_ > limits::variation_depth) return exceed(span, "variations inside one another", limits::variation_depth);
    if (!has_last_move()) {
        report_.add(Code::misplaced_variation, span, "this variation has no move before it to replace");
        return stop_line();
    }
    if (plan_.recorder != nullptr) plan_.recorder->open();
    outer_lines_.push_back(line_);
    position_->branch();
    line_.first_step = position_->steps();
    line_.half_move = position_->half_move();
    line_.opener = span;
    --line_.plies;
}

void MoveLoop::close() {
    if (outer_lines_.size() == depth_) {
        const text::Span opener = line_.opener;
        variation_plies_ += line_.plies + 1 - outer_lines_.back().plies;
        if (plan_.recorder != nullptr) plan_.recorder->close();
        position_->rejoin();
        line_ = outer_lines_.back();
        outer_lines_.pop_back();
        if (variation_plies_ > limits::game_plies) exceed(opener, "half-moves in its variations", limits::game_plies);
    }
    if (stopped_depth_ == depth_--) stopped_depth_ = none;
}

void MoveLoop::end_game(std::size_t end) {
    run_.end = end;
    if (!outer_lines_.empty()) {
        const text::Span opener = outer_lines_.size() > 1 ? outer_lines_[1].opener : line_.opener;
        if (!report_.has(Code::unclosed_comment) && !report_.has(Code::limit_exceeded)) {
            report_.add(Code::unclosed_variation, opener,
                        "this variation is never closed, so it takes the rest of the game");
        }
        run_.whole = false;
    }
    while (!outer_lines_.empty()) {
        depth_ = outer_lines_.size();
        close();
    }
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

}  // namespace movetext::reader

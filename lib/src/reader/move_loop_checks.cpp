#include <fmt/format.h>

#include "reader/move_loop.hpp"
#include "reader/refusal.hpp"

namespace movetext::reader {

record::Finding& MoveLoop::warn(record::Code code, text::Span span, std::string message) {
    record::Finding& finding = report_.add(code, span, std::move(message));
    finding.in_variation = depth_ > 0;
    return finding;
}

void MoveLoop::check_number(const syntax::Token& token) {
    if (!playing() || !position_->variant().checks_numbers) return;
    const int half_move = line_.half_move;
    const int text_half_move = 2 * (token.value - 1);
    if (!numbered_) {
        // After a FEN, the first number is taken at its word.
        line_.number_base = (half_move & ~1) - text_half_move;
        numbered_ = true;
        return;
    }
    odd_number_ = token;
    if (report_.has(record::Code::move_number)) return;
    warn(record::Code::move_number, token.span,
         fmt::format("the text says {}, but this is {}'s move {}", excerpt(lexer_->written(token)),
                     position_->variant().side_name(position_->turn()), ((half_move - line_.number_base) >> 1) + 1));
}

void MoveLoop::check_signs(text::Span span, games::Signs claimed, games::Signs made) {
    const games::Variant& variant = position_->variant();
    if (!variant.checks_signs) return;
    const auto say = [&](record::Code code, std::string_view fault) {
        const std::string move = position_->last_move();
        const int half_move = line_.half_move - 1 - line_.number_base;
        warn(code, span, fmt::format("{} {}", numbered_move(half_move, move), fault)).suggestions = {move};
    };
    const int unproven = claimed & ~made;
    if ((unproven & games::sign::capture) != 0) say(record::Code::false_capture, "is marked x, but takes nothing");
    if ((unproven & games::sign::mate) != 0) {
        // Some games mark every winning move as mate.
        const auto ending = position_->ending();
        if (!ending || !ending->stops_play || !ending->winner)
            say(record::Code::false_mate, "is marked #, but is not mate");
    } else if ((unproven & games::sign::check) != 0) {
        say(record::Code::false_check, "is marked +, but gives no check");
    }
}

void MoveLoop::check_draws() {
    const auto draw = position_->automatic_draw();
    if (!draw) return;
    drawn_ = true;
    syntax::Lexer rest = *lexer_;
    if (const auto move = rest.next_move_in_line()) {
        warn(record::Code::play_after_draw, move->span,
             fmt::format("play goes on after a draw by {}", draw->description));
    }
}

void MoveLoop::check_move_form(const syntax::Token& token) {
    if (report_.has(record::Code::move_form)) return;
    const std::string standard = position_->last_move();
    const std::string_view written = lexer_->written(token);
    if (written == standard) return;
    report_
        .add(record::Code::move_form, token.span,
             fmt::format("{} is written {} in standard notation", excerpt(written), standard))
        .suggestions = {standard};
}

}  // namespace movetext::reader

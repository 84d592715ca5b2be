#include <fmt/format.h>

#include "games/notation/algebraic.hpp"
#include "reader/move_loop.hpp"
#include "reader/refusal.hpp"

namespace movetext::reader {
namespace {

/// An arbiter tells an electronic board the result by putting both kings on its centre.
bool is_king_to_centre(std::string_view word, int dialect) {
    const auto move = games::parse_algebraic(word, dialect);
    return move && move->piece == 'K' && (move->to_file == 3 || move->to_file == 4) &&
           (move->to_rank == 4 || move->to_rank == 5);
}

}  // namespace

void MoveLoop::take_refused(const syntax::Token& token, games::Refusal refusal) {
    if (play_novelty(token)) return;
    if (refusal == games::Refusal::ambiguous) {
        if (const games::Played played = play_with_remarks(token); played.legal()) return record_played(token, played);
    }
    // Leniency waits for the last reading, so that it cannot hide that other rules or letters fit the game.
    const bool lenient = options_.lenient && plan_.explain && refusal == games::Refusal::illegal;
    if (lenient && (pass_over_board_moves(token) || play_leniently(token))) return;
    refuse(token, refusal);
}

void MoveLoop::record_played(const syntax::Token& token, games::Played played) {
    ++line_.half_move;
    ++line_.plies;
    if (take_special(token, played))
        game_->nodes.emplace_back(token.span, record::Node::Kind::move, played.code, played.made);
}

/// `Qf6N` is a novelty. Only the rules can tell it from the promotion `e8N`, so it is tried after they have refused.
bool MoveLoop::play_novelty(const syntax::Token& token) {
    constexpr std::uint32_t novelty = 146;
    const std::size_t mark = token.word.ends_with("TN") ? 2 : token.word.ends_with('N') ? 1 : 0;
    if (mark == 0 || token.word.size() < mark + 2 || token.span.size() < mark) return false;
    const syntax::Token move{.kind = Kind::move,
                             .span = {token.span.begin, token.span.end - mark},
                             .word = token.word.substr(0, token.word.size() - mark)};
    const games::Played played = position_->play(move.word);
    if (!played.legal()) return false;
    record_played(move, played);
    add(record::Node{{move.span.end, token.span.end}, record::Node::Kind::glyph, novelty});
    return true;
}

/// In descriptive notation, only the `ch` or `e.p.` after a move may tell which move it is.
games::Played MoveLoop::play_with_remarks(const syntax::Token& token) {
    std::string word{token.word};
    syntax::Lexer rest = *lexer_;
    for (syntax::Token next = rest.next(); next.kind == Kind::filler || next.kind == Kind::check_sign;
         next = rest.next()) {
        word += next.kind == Kind::filler ? rest.written(next) : next.word;
    }
    return position_->play(word);
}

bool MoveLoop::pass_over_board_moves(const syntax::Token& token) {
    constexpr int most_after_first = 2;
    if (depth_ > 0 || !position_->variant().forms.algebraic_moves || !is_king_to_centre(token.word, plan_.dialect))
        return false;
    int later_moves = 0;
    syntax::Lexer rest = *lexer_;
    for (syntax::Token next = rest.next(); next.kind != Kind::result && next.kind != Kind::end; next = rest.next()) {
        const bool fits = next.kind == Kind::move
                              ? is_king_to_centre(next.word, plan_.dialect) && ++later_moves <= most_after_first
                              : next.kind == Kind::number || next.kind == Kind::comment;
        if (!fits) return false;
    }
    warn(record::Code::board_moves, token.span,
         fmt::format(
             "{} and any later moves were passed over: an electronic board records such king moves after the end",
             excerpt(lexer_->written(token))));
    while (later_moves > 0) {
        const syntax::Token next = lexer_->next();
        if (next.kind == Kind::comment) take_comment(next);
        later_moves -= next.kind == Kind::move ? 1 : 0;
    }
    return true;
}

bool MoveLoop::play_leniently(const syntax::Token& token) {
    if (position_->is_over()) return false;
    const games::Played played = position_->play_leniently(token.word);
    if (!played.legal()) return false;
    // Saying why may look back through the whole game, so it is done only while there is room to say it.
    std::string message;
    if (report_.has_room_for(record::Code::lenient_move)) {
        position_->undo();
        message = fmt::format("{} was played, although it is illegal: {}",
                              numbered_move(line_.half_move - line_.number_base, excerpt(lexer_->written(token))),
                              position_->explain(token.word).cause);
        position_->make(played.code, played.made);
    }
    warn(record::Code::lenient_move, token.span, std::move(message));
    record_played(token, played);
    return true;
}

}  // namespace movetext::reader

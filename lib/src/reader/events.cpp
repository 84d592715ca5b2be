#include "reader/events.hpp"

#include <utility>

#include "syntax/comments.hpp"

namespace movetext::reader {

using syntax::Token;

Events::Events(const record::Game& game, std::span<const record::Node> draft, std::string_view result,
               const games::TextForms& forms)
    : lexer_{"", 0, {}}, game_{&game}, draft_{draft}, result_{result}, highest_nag_{forms.highest_nag} {}

Token Events::next_of_draft() {
    using Kind = record::Node::Kind;
    if (draft_.empty()) {
        const std::size_t end = game_->source.size();
        if (result_.empty()) return {.span = {end, end}};
        return {.kind = Token::Kind::result, .span = game_->closing, .word = std::exchange(result_, {})};
    }
    const record::Node& node = draft_.front();
    draft_ = draft_.subspan(1);
    const auto token = [&](Token::Kind kind, std::string_view word = {}) {
        return Token{.kind = kind, .value = static_cast<int>(node.value), .span = node.span(), .word = word};
    };
    switch (node.kind) {
        case Kind::comment: return token(Token::Kind::comment, game_->text(node, buffer_));
        case Kind::set_up: return token(Token::Kind::set_up, game_->text(node, buffer_));
        case Kind::open: return token(Token::Kind::open);
        case Kind::close: return token(Token::Kind::close);
        case Kind::glyph:
            // As in PGN, a number that is too high for a glyph is a word that the rules will refuse.
            if (node.value <= highest_nag_) return token(Token::Kind::nag);
            return token(Token::Kind::move, buffer_ = "$" + std::to_string(node.value));
        default: return token(Token::Kind::move, game_->text(node, buffer_));
    }
}

Token Events::next_move() {
    for (;;) {
        const Token token = next();
        if (token.kind == Token::Kind::move || token.kind == Token::Kind::end) return token;
    }
}

std::optional<Token> Events::next_move_in_line() {
    using Kind = Token::Kind;
    for (int depth = 0; depth >= 0;) {
        const Token token = next();
        if (token.kind == Kind::move && depth == 0) return token;
        if (token.kind == Kind::end || (token.kind == Kind::set_up && depth == 0)) break;
        depth += token.kind == Kind::open ? 1 : token.kind == Kind::close ? -1 : 0;
    }
    return std::nullopt;
}

std::string_view Events::text_from(const Token& move, std::string& buffer) const {
    if (game_ == nullptr) return text_.substr(move.span.begin);
    buffer = move.word;
    Events rest = *this;
    while (const auto later = rest.next_move_in_line()) buffer.append(" ").append(later->word);
    return buffer;
}

std::optional<record::Node> Events::comment_node(const Token& comment, record::Game& game) const {
    if (game_ == nullptr) return syntax::comment_node(text_, comment.span, game);
    return record::Node{comment.span, record::Node::Kind::comment, static_cast<std::uint32_t>(comment.value)};
}

}  // namespace movetext::reader

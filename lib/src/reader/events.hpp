#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "record/game.hpp"
#include "syntax/lexer.hpp"

namespace movetext::reader {

/// A game's movetext as the move loop takes it, token by token, whatever format it came in. A copy reads on from the
/// same place, which is how a check looks ahead.
class Events {
public:
    /// From PGN or PDN.
    Events(std::string_view text, std::size_t start, const syntax::Setting& setting)
        : lexer_{text, start, setting}, text_{text} {}
    /// From the nodes that another format's reader made, in which every move is still a word. Their texts are `game`'s.
    Events(const record::Game& game, std::span<const record::Node> draft, std::string_view result,
           const games::TextForms& forms);

    [[gnu::always_inline]] syntax::Token next() { return game_ == nullptr ? lexer_.next() : next_of_draft(); }
    /// The next move, or the end.
    syntax::Token next_move();
    /// The next move of the present line, passing over variations.
    std::optional<syntax::Token> next_move_in_line();

    /// Passes over the rest of the game, and gives the end of its text.
    std::size_t skip_game() { return game_ == nullptr ? lexer_.skip_game() : game_->source.size(); }
    bool closed() const { return game_ != nullptr || lexer_.closed(); }
    bool surely_ended() const { return game_ != nullptr || lexer_.surely_ended(); }

    /// A token as a message should quote it.
    std::string_view written(const syntax::Token& token) const {
        return game_ == nullptr ? token.span.in(text_) : token.word;
    }
    /// False for a move that its format holds as a code, for which the format's reader made up the word.
    bool is_spelt_out(const syntax::Token& token) const {
        return game_ == nullptr || token.span.in(game_->source).find(token.word) != std::string_view::npos;
    }
    std::string_view between(const syntax::Token& first, const syntax::Token& second) const {
        return text::Span{first.span.end, second.span.begin}.in(text_);
    }
    /// The moves from this one, the last that was read, as text. It may run on into later games.
    std::string_view text_from(const syntax::Token& move, std::string& buffer) const;
    /// Nothing for an empty comment.
    std::optional<record::Node> comment_node(const syntax::Token& comment, record::Game& game) const;

private:
    syntax::Token next_of_draft();

    syntax::Lexer lexer_;
    std::string_view text_;

    const record::Game* game_ = nullptr;
    std::span<const record::Node> draft_;
    std::string_view result_;
    std::uint32_t highest_nag_ = 0;
    std::string buffer_;
};

}  // namespace movetext::reader

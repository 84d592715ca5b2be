#include <fmt/format.h>

#include <algorithm>

#include "games/notation/wording.hpp"
#include "query/search/pattern.hpp"
#include "syntax/lexer.hpp"

namespace movetext::query {
namespace {

using PlayedOpening = tl::expected<std::unique_ptr<games::Position>, std::string>;

std::string refusal_text(const games::Position& position, std::string_view word, games::Refusal refusal) {
    const std::string move = fmt::format("{} {}", games::move_number(position.half_move()), word);
    if (refusal == games::Refusal::unreadable) return move + " is no move";
    return fmt::format("{} is {}: {}", move, refusal == games::Refusal::illegal ? "illegal" : "ambiguous",
                       position.explain(word).cause);
}

PlayedOpening play_opening(const games::Variant& variant, std::string_view moves, int dialect) {
    using Kind = syntax::Token::Kind;
    auto position = variant.start();
    position->use_dialect(dialect);
    syntax::Lexer lexer{moves, 0, {.forms = variant.forms, .tagged = true}};
    for (syntax::Token token = lexer.next(); token.kind != Kind::end; token = lexer.next()) {
        if (token.kind == Kind::open || token.kind == Kind::stray_bracket || token.kind == Kind::unclosed_comment)
            return tl::unexpected<std::string>{"it must be one line of moves, without brackets"};
        if (token.kind != Kind::move) continue;
        if (const games::Played played = position->play(token.word); !played.legal())
            return tl::unexpected{refusal_text(*position, token.word, played.refusal)};
    }
    if (position->steps() == 0) return tl::unexpected<std::string>{"it holds no move"};
    return position;
}

PlayedOpening play_in_any_dialect(const games::Variant& variant, std::string_view moves, std::string_view language) {
    const auto named = variant.dialect(language);
    auto played = play_opening(variant, moves, named.value_or(0));
    for (int dialect = 1; !played && !named && dialect < std::ssize(variant.dialects); ++dialect) {
        if (auto other = play_opening(variant, moves, dialect)) played = std::move(other);
    }
    return played;
}

/// Of each position so far. A pass that a record may as well leave out adds none.
std::vector<std::uint64_t> keys_of(const games::Position& position) {
    std::vector<std::uint64_t> keys;
    for (std::size_t step = 0; step <= position.steps(); ++step) keys.push_back(position.key_at(step));
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

}  // namespace

tl::expected<std::string, std::string> fen_after(const games::Variant& variant, std::string_view moves,
                                                 std::string_view language) {
    return play_in_any_dialect(variant, moves, language).map([](const auto& position) { return position->fen(); });
}

MadePattern opening_search(const games::Variant& variant, std::string_view moves, std::string_view language) {
    const PlayedOpening played = play_in_any_dialect(variant, moves, language);
    if (!played) return tl::unexpected{played.error()};
    // Positions are compared, so the notation on either side plays no part.
    const std::vector<std::uint64_t> keys = keys_of(**played);
    const auto holds = [keys](const Subject& subject) {
        const games::Position& position = subject.walker->position();
        return position.key() == keys.back() && keys_of(position) == keys;
    };
    Pattern pattern = Pattern::of_position(holds, Target::with_board_of(**played));
    pattern.last_ply = static_cast<int>(keys.size()) - 1;
    return pattern;
}

}  // namespace movetext::query

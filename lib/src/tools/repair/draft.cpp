#include "tools/repair/draft.hpp"

#include <tuple>

#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace movetext::repair {

Draft::Draft(reader::GameReader& reader, std::string_view source, std::uint64_t positions)
    : budget{positions}, reader_{reader}, text_{source} {
    read();
}

syntax::Lexer Draft::lexer() const {
    return {text_,
            tags_end(),
            {.forms = game_.variant->forms,
             .result_tag = reader::said(reader::KnownTags{game_}.result),
             .tagged = !game_.tags.empty()}};
}

std::vector<syntax::Token> Draft::tokens() const {
    std::vector<syntax::Token> all;
    syntax::Lexer source = lexer();
    do {
        all.emplace_back(source.next()).word = {};
    } while (all.back().kind != syntax::Token::Kind::end);
    return all;
}

std::unique_ptr<games::Position> Draft::start() const {
    auto position = game_.variant->start();
    position->use_dialect(game_.dialect);
    // The usual start stays if the FEN is refused.
    if (!game_.start_fen.empty()) std::ignore = position->set_up(game_.start_fen, games::Rigour::lenient);
    return position;
}

record::Game Draft::try_out(const Edits& edits) {
    // A move takes about this much text, so it stands for one position.
    constexpr std::size_t move_bytes = 5;
    budget.spend(text_.size() / move_bytes);
    record::Game game;
    reader_.read(edits.applied(), game);
    return game;
}

void Draft::apply(const Edits& edits) {
    text_ = edits.applied();
    doubts.clear();
    read();
    budget.spend(game_.plies);
}

void Draft::tell(std::size_t at, std::string_view words) {
    changes.push_back({text::PlaceFinder{text_}.at(at).line - 1, text::as_utf8(words)});
}

void Draft::read() {
    game_.clear();
    reader_.read(text_, game_);
}

}  // namespace movetext::repair

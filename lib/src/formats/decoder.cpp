#include "formats/decoder.hpp"

#include "formats/epd/reader.hpp"
#include "formats/json/reader.hpp"
#include "formats/pgn/writer.hpp"
#include "formats/wxf.hpp"
#include "record/builder.hpp"
#include "syntax/characters.hpp"

namespace movetext::formats {

void Decoding::add_movetext(text::Span span, record::Game& game) {
    using Kind = syntax::Token::Kind;
    using NodeKind = record::Node::Kind;
    record::Builder builder{draft};
    std::string buffer;
    // The rules will refuse the word, and the comment keeps the text without letting it pass for PGN's own marks.
    const auto add_unreadable = [&](text::Span junk) {
        builder.add(game.make_node(NodeKind::word, "unreadable", junk));
        builder.add(game.make_node(NodeKind::comment, record::tidy_comment(junk.in(game.source), buffer), junk));
    };
    for (std::size_t at = span.begin; syntax::skip_blanks(game.source, at) < span.end;) {
        // The lexer stops wherever a game of PGN would end, and nothing may be lost behind such a place.
        syntax::Lexer lexer{game.source.substr(0, span.end), at, {.forms = game.variant->forms, .tagged = true}};
        const std::size_t start = at;
        for (syntax::Token token = lexer.next(); token.kind != Kind::end; at = token.span.end, token = lexer.next()) {
            const std::string_view written = token.span.in(game.source);
            const auto add = [&](NodeKind kind, std::string_view words) {
                if (!words.empty()) builder.add(game.make_node(kind, words, token.span));
            };
            switch (token.kind) {
                case Kind::number:
                case Kind::filler:
                case Kind::check_sign: break;
                case Kind::result: game.result = token.word; break;
                case Kind::nag:
                    builder.add({token.span, NodeKind::glyph, static_cast<std::uint32_t>(token.value)});
                    break;
                case Kind::open: builder.open(token.span); break;
                case Kind::close: builder.close(token.span); break;
                case Kind::comment:
                    add(NodeKind::comment,
                        record::tidy_comment(written.substr(1, written.size() - (written[0] == '{' ? 2 : 1)), buffer));
                    break;
                case Kind::move: add(NodeKind::word, token.word); break;
                default: add_unreadable(token.span);
            }
        }
        if (at > start) continue;
        const std::size_t begin = syntax::skip_blanks(game.source, at);
        at = std::min(text::find_line_end(game.source, begin), span.end);
        add_unreadable({begin, at});
    }
    while (builder.depth() > 0) {
        builder.add(game.make_node(NodeKind::word, "unclosed", {span.end, span.end}));
        builder.close();
    }
}

void Decoding::replay(record::Game& game) {
    const std::string result = game.result;
    reader.read_draft(draft, game);
    if (!game.valid && !game.oversized) game.pgn = game.keep(transcript(game, draft, result));
}

const Decoder* find_decoder(std::string_view head) {
    for (const Decoder* decoder : {&json_decoder, &epd_decoder, &wxf_decoder}) {
        if (decoder->recognises(head)) return decoder;
    }
    return nullptr;
}

}  // namespace movetext::formats

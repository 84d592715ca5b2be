#include "formats/decoder.hpp"

#include <algorithm>

#include "formats/chessbase/database.hpp"
#include "formats/epd/reader.hpp"
#include "formats/json/reader.hpp"
#include "formats/othello/ggf.hpp"
#include "formats/othello/wthor.hpp"
#include "formats/pgn/writer.hpp"
#include "formats/wxf.hpp"
#include "formats/xiangqi/ccbridge.hpp"
#include "formats/xiangqi/dhtmlxq.hpp"
#include "formats/xiangqi/xqf.hpp"
#include "record/builder.hpp"
#include "syntax/characters.hpp"
#include "syntax/results.hpp"

namespace movetext::formats {
namespace {

constexpr const Decoder* text_decoders[] = {&json_decoder, &epd_decoder, &wxf_decoder, &ggf_decoder, &dhtmlxq_decoder};
constexpr const Decoder* binary_decoders[] = {&chessbase_decoder, &wthor_decoder, &xqf_decoder, &cbr_decoder,
                                              &cbl_decoder};

constexpr std::string_view unreadable_word = "unreadable";

/// Written out as PGN, such a word might be read as a tag, a rule or a result.
bool could_pass_for_pgn(std::string_view word) {
    return word.find('"') != std::string_view::npos || word == "1/2" ||
           (word.size() > 2 && word.find_first_not_of(syntax::rule_characters) == std::string_view::npos);
}

const Decoder* first_to_recognise(std::span<const Decoder* const> decoders, std::string_view head) {
    const auto found = std::ranges::find_if(decoders, [&](const Decoder* one) { return one->recognises(head); });
    return found == decoders.end() ? nullptr : *found;
}

/// The move loop has refused the word that stands for the damage, unless an earlier error had stopped its line.
void report_damage(record::Finding damage, record::Game& game) {
    for (record::Finding& finding : game.findings) {
        if (finding.code != record::Code::unreadable_move || finding.span.begin != damage.span.begin) continue;
        const std::size_t word = finding.message.find(unreadable_word);
        if (word == std::string::npos) continue;
        const std::string_view number = text::trim(std::string_view{finding.message}.substr(0, word));
        damage.message = "at move " + std::string{number.substr(0, number.find('.'))} + ", " + damage.message;
        damage.board = std::move(finding.board);
        damage.in_variation = finding.in_variation;
        finding = std::move(damage);
        return;
    }
    game.invalidate(damage.code, damage.span, std::move(damage.message));
}

}  // namespace

void add_tag(record::Game& game, std::string_view name, std::string_view utf8, text::Span span) {
    utf8 = text::trim(utf8);
    if (utf8.empty()) return;
    const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' '; };
    std::string one_line;
    if (std::ranges::any_of(utf8, is_control)) {
        one_line = utf8;
        std::ranges::replace_if(one_line, is_control, ' ');
        utf8 = text::trim(one_line);
    }
    game.tags.push_back({game.keep(name), game.keep(utf8), span, span});
}

void add_start(record::Game& game, std::string_view fen, text::Span span) {
    add_tag(game, "SetUp", "1", span);
    add_tag(game, "FEN", fen, span);
}

void add_result(record::Game& game, std::string_view result, text::Span span) {
    add_tag(game, "Result", result, span);
    game.closing = span;
    if (!syntax::standard_result(result, game.variant->forms).empty()) game.result = result;
}

void Decoding::clear() {
    draft.clear();
    tree.clear();
    damage.clear();
}

record::Node Decoding::unreadable(record::Game& game, text::Span span, std::string why) {
    if (damage.size() < record::limits::findings)
        damage.push_back({.code = record::Code::damaged_record, .span = span, .message = std::move(why)});
    return game.make_node(record::Node::Kind::word, unreadable_word, span);
}

void Decoding::add_comment(record::Game& game, StoredTree::Id move, std::string_view utf8, StoredTree::Place place) {
    std::string buffer;
    const std::string_view words = record::tidy_comment(utf8, buffer);
    if (!words.empty()) tree.annotate(move, place, game.make_node(record::Node::Kind::comment, words));
}

void Decoding::add_movetext(text::Span span, record::Game& game) {
    using Kind = syntax::Token::Kind;
    using NodeKind = record::Node::Kind;
    record::Builder builder{draft};
    std::string buffer;
    // The rules will refuse the word, and the comment keeps the text without letting it pass for PGN's own marks.
    const auto add_unreadable = [&](text::Span junk) {
        builder.add(game.make_node(NodeKind::word, unreadable_word, junk));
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
                case Kind::move:
                    could_pass_for_pgn(token.word) ? add_unreadable(token.span) : add(NodeKind::word, token.word);
                    break;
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
    tree.write(draft);
    reader.read_draft(draft, game);
    if (!game.replayed) return;
    for (record::Finding& one : damage) report_damage(std::move(one), game);
    if (tree.is_full() && !game.oversized)
        game.invalidate(record::Code::limit_exceeded, {}, "the game has more moves than the limits allow");
    if (!game.valid && !game.oversized) game.pgn = game.keep(transcript(game, draft, result));
}

const Decoder* find_decoder(std::string_view head) {
    return first_to_recognise(text_decoders, head);
}

const Decoder* find_binary_decoder(std::string_view head) {
    return first_to_recognise(binary_decoders, head);
}

io::Claim claim(std::string_view head) {
    if (find_binary_decoder(head) != nullptr) return io::Claim::binary;
    return dhtmlxq_decoder.recognises(head) ? io::Claim::within_page : io::Claim::none;
}

}  // namespace movetext::formats

#include "formats/decoder.hpp"

#include <algorithm>

#include "syntax/results.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {

void add_tag(record::Game& game, std::string_view name, std::string_view utf8, text::Span span) {
    utf8 = text::trim(utf8);
    if (utf8.empty()) return;
    const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' '; };
    std::string one_line;
    if (text::has_any(utf8, [](text::Block bytes) { return text::in_range(bytes, 0, ' ' - 1); })) {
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

void Decoding::transcribe(const Decoder& decoder, std::string_view record, const std::string& its_encoding,
                          Transcript& out) {
    encoding = its_encoding;
    nodes.clear();
    tree.clear();
    (transcript = &out)->clear();
    draft_.clear();
    draft_.source = record;
    decoder.decode(*this, draft_);
    if (out.pgn().empty()) {
        tree.write(nodes);
        out.write_tags(draft_, catalog);
        out.write_movetext(draft_, nodes, decoder.frames == nullptr);
    }
    if (tree.is_full())
        out.add_fault(record::Code::limit_exceeded, {}, "the game has more moves than the limits allow");
    if (std::exchange(lost_bytes_, false)) {
        out.add_fault(record::Code::lost_character, {},
                      "some bytes of its text mean nothing in their encoding, and were read as U+FFFD");
    }
}

record::Node Decoding::unreadable(record::Game& draft, text::Span span, std::string why) {
    transcript->add_fault(record::Code::damaged_record, span, std::move(why));
    return draft.make_node(record::Node::Kind::word, Transcript::unreadable_word, span);
}

void Decoding::add_comment(record::Game& draft, record::MoveTree::Id move, std::string_view utf8,
                           record::MoveTree::Place place) {
    std::string buffer;
    const std::string_view words = record::tidy_comment(utf8, buffer);
    if (!words.empty()) tree.annotate(move, place, draft.make_node(record::Node::Kind::comment, words));
}

std::string Decoding::text_in(const std::string& its_encoding, std::string_view bytes) {
    if (its_encoding.empty()) return text::as_utf8(bytes);
    io::Converter& converter = converters_.try_emplace(its_encoding, its_encoding, "UTF-8").first->second;
    std::string utf8;
    lost_bytes_ |= !converter.convert(bytes, false, io::lost_character, utf8);
    converter.convert(bytes = "", true, "", utf8);
    return utf8;
}

std::string Decoding::text_in(std::string_view bytes) {
    return text_in(text::is_utf8(bytes) || encoding == io::western ? "" : encoding, bytes);
}

}  // namespace movetext::formats

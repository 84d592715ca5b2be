#include "formats/decoders.hpp"

#include <algorithm>

#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

/// Lines that open with `#` or `%` are remarks on the file.
Extent next_epd_line(std::string_view text, std::size_t at) {
    for (;;) {
        at = syntax::skip_blanks(text, at);
        const std::size_t end = text::find_line_end(text, at);
        if (at == text.size() || (text[at] != '#' && text[at] != '%')) return {{at, end}, end < text.size()};
        at = end;
    }
}

bool is_position_line(std::string_view line) {
    const auto words = text::words(line.substr(0, 300));
    const auto in_board = [](char c) {
        return text::is_letter(c) || text::is_digit(c) || c == '/' || c == '~' || c == '[' || c == ']';
    };
    return words.size() >= 2 && std::count(words[0].begin(), words[0].end(), '/') >= 4 && words[0][0] != '[' &&
           std::all_of(words[0].begin(), words[0].end(), in_board) && (words[1] == "w" || words[1] == "b");
}

/// A FEN above moves or tags is a heading, so the second line has to be a position too.
bool opens_as_epd(std::string_view head) {
    const text::Span first = next_epd_line(head, 0).span;
    if (!is_position_line(first.in(head))) return false;
    const text::Span second = next_epd_line(head, first.end).span;
    return second.size() == 0 ||
           second.in(head).substr(0, second.in(head).find(' ')).find('/') != std::string_view::npos;
}

/// The operand of `hmvc 3;` or `fmvn 12;`.
std::string_view counter(std::string_view operations, std::string_view code, std::string_view usual) {
    for (const std::string_view operation : text::split(operations, ';')) {
        const auto words = text::words(operation);
        if (words.size() == 2 && words[0] == code) return words[1];
    }
    return usual;
}

void decode_epd(Decoding& decoding, record::Game& game) {
    const std::string_view line = game.source;
    const std::size_t semicolon = std::min(line.find(';'), line.size());
    const auto words = text::words(line.substr(0, semicolon));
    // Counters, of moves or of checks, may follow the four fields; an operation opens with a letter.
    std::size_t fields = std::min<std::size_t>(words.size(), 4);
    while (fields < words.size() && !text::is_letter(words[fields][0]) && words[fields][0] != '[') ++fields;
    const std::size_t end =
        fields == 0 ? line.size()
                    : static_cast<std::size_t>(words[fields - 1].data() + words[fields - 1].size() - line.data());

    std::string fen = text::as_utf8(line.substr(0, end));
    const std::string_view operations = line.substr(end);
    if (fields == 4)
        fen.append(" ").append(counter(operations, "hmvc", "0")).append(" ").append(counter(operations, "fmvn", "1"));
    game.tags.push_back({"SetUp", "1", {0, end}, {0, end}});
    game.tags.push_back({"FEN", game.keep(text::as_utf8(fen)), {0, end}, {0, end}});
    std::string buffer;
    if (const std::string_view comment = record::tidy_comment(operations, buffer); !comment.empty() && comment != ";")
        decoding.nodes.push_back(game.make_node(record::Node::Kind::comment, comment, {end, line.size()}));
}

}  // namespace

bool is_epd_line(std::string_view line) {
    return is_position_line(line);
}

const Decoder epd_decoder{.recognises = opens_as_epd,
                          .next_game = next_epd_line,
                          .decode = decode_epd,
                          .most_bytes = record::limits::game_bytes,
                          .fresh_start = "\n"};

}  // namespace movetext::formats

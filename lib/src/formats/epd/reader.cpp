#include "formats/decoders.hpp"

#include <algorithm>

#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

constexpr std::size_t chess_fields = 4;

/// Lines that open with `#` or `%` are remarks on the file.
Extent next_epd_line(std::string_view text, std::size_t at) {
    for (;;) {
        at = syntax::skip_blanks(text, at);
        const std::size_t end = text::find_line_end(text, at);
        if (at == text.size() || (text[at] != '#' && text[at] != '%')) return {{at, end}, end < text.size()};
        at = end;
    }
}

/// How many words the position at the start of the line has, without counters; 0 if there is none.
std::size_t position_words(std::string_view line) {
    const std::string opening = text::with_plain_spaces(line.substr(0, 300));
    const auto words = text::words(opening);
    if (words.empty()) return 0;
    const std::string_view board = words[0];
    const std::string_view turn = words.size() > 1 ? words[1].substr(0, words[1].find(';')) : "";
    const auto is_side = [&](std::size_t at) { return board[at] == 'W' || board[at] == 'B'; };
    const bool is_draughts = board.size() > 2 && is_side(0) && board[1] == ':' && is_side(2) &&
                             board.find(board[2] == 'W' ? ":B" : ":W", 3) != std::string_view::npos;
    if (is_draughts) return 1;
    const bool is_othello = board.size() == 64 && board.find_first_not_of("-XO") == std::string_view::npos;
    if (is_othello) return turn == "X" || turn == "O" || turn == "-" ? 2 : 0;
    const auto in_ranks = [](char c) {
        return text::is_letter(c) || text::is_digit(c) || c == '/' || c == '~' || c == '[' || c == ']';
    };
    const bool has_ranks =
        std::ranges::count(board, '/') >= 4 && board[0] != '[' && std::ranges::all_of(board, in_ranks);
    return has_ranks && (turn == "w" || turn == "b") ? chess_fields : 0;
}

/// A FEN above moves or tags is a heading, so the second line has to be a position too.
bool opens_as_epd(std::string_view head) {
    const text::Span first = next_epd_line(head, 0).span;
    if (!is_epd_line(first.in(head))) return false;
    const text::Span second = next_epd_line(head, first.end).span;
    return second.size() == 0 || is_epd_line(second.in(head)) ||
           second.in(head).substr(0, second.in(head).find(' ')).find('/') != std::string_view::npos;
}

/// The operand of `hmvc 3;` or `fmvn 12;`. A semicolon in quotes ends no operation.
std::string_view counter(std::string_view operations, std::string_view code, std::string_view usual) {
    bool in_quotes = false;
    for (const std::string_view operation : text::split(operations, ';')) {
        const auto words = text::words(operation);
        if (!in_quotes && words.size() == 2 && words[0] == code) return words[1];
        in_quotes ^= std::ranges::count(operation, '"') % 2 != 0;
    }
    return usual;
}

void decode_epd(Decoding& decoding, record::Game& game) {
    const std::string_view line =
        text::is_ascii(game.source) ? game.source : game.keep(text::with_plain_spaces(game.source));
    const std::size_t semicolon = std::min(line.find(';'), line.size());
    const auto words = text::words(line.substr(0, semicolon));
    // Counters, of moves or of checks, may follow the position; an operation opens with a letter.
    const std::size_t known = position_words(line);
    std::size_t fields = std::min(words.size(), known == 0 ? chess_fields : known);
    while (fields < words.size() && !text::is_letter(words[fields][0]) && words[fields][0] != '[') ++fields;
    const std::size_t end =
        fields == 0 ? line.size()
                    : static_cast<std::size_t>(words[fields - 1].data() + words[fields - 1].size() - line.data());

    const auto fen_words = text::words(line.substr(0, end));
    std::string fen = text::join({fen_words.begin(), fen_words.end()}, " ");
    const std::string_view operations = line.substr(end);
    if (fields == chess_fields && (known == 0 || known == chess_fields))
        fen.append(" ").append(counter(operations, "hmvc", "0")).append(" ").append(counter(operations, "fmvn", "1"));
    game.tags.push_back({"SetUp", "1", {0, end}, {0, end}});
    game.tags.push_back({"FEN", game.keep(text::as_utf8(fen)), {0, end}, {0, end}});
    std::string buffer;
    if (const std::string_view comment = record::tidy_comment(operations, buffer); !comment.empty() && comment != ";")
        decoding.nodes.push_back(game.make_node(record::Node::Kind::comment, comment, {end, line.size()}));
}

}  // namespace

bool is_epd_line(std::string_view line) {
    return position_words(line) > 0;
}

const Decoder epd_decoder{
    .recognises = opens_as_epd, .next_game = next_epd_line, .decode = decode_epd, .fresh_start = "\n"};

}  // namespace movetext::formats

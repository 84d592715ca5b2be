#include "formats/decoders.hpp"

#include <algorithm>

#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "syntax/lexer.hpp"
#include "syntax/results.hpp"
#include "syntax/tags.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

constexpr std::string_view moves_opener = "START{";
constexpr std::string_view moves_closer = "}END";
constexpr std::string_view next_header = "\nFORMAT";

bool opens_as_wxf(std::string_view head) {
    const std::string opening = text::with_plain_spaces(head.substr(syntax::skip_blanks(head, 0), 80));
    const auto words = text::words(opening);
    return words.size() >= 2 && words[0] == "FORMAT" && words[1] == "WXF";
}

/// A game that lacks its `}END` ends at the next header.
Extent next_wxf_game(std::string_view text, std::size_t at) {
    at = syntax::skip_blanks(text, at);
    const std::size_t header = std::min(text.find(next_header, at), text.size());
    const std::size_t closer = text.substr(0, header).find(moves_closer, at);
    if (closer != std::string_view::npos) return {{at, closer + moves_closer.size()}, true};
    return {{at, header}, header < text.size()};
}

std::string_view header_name(std::string_view line) {
    return line.substr(0, text::with_plain_spaces(line).find_first_of(" \t"));
}

/// `RED  name ; rating ;;` gives two tags, and any other line one, under its own name.
void add_header(std::string_view line, text::Span span, record::Game& game) {
    const std::size_t space = header_name(line).size();
    std::string name = text::lower_case(line.substr(0, space));
    name[0] = text::to_upper(name[0]);
    std::string value = text::as_utf8(text::trim_spaces(line.substr(space)));
    const auto add = [&](std::string_view tag, std::string_view words) {
        game.tags.push_back({game.keep(tag), game.keep(text::trim_spaces(words)), span, span});
    };
    if (name == "Format") return;
    if (!syntax::is_tag_name(name)) return add("Remark", text::as_utf8(line));  // it is too long
    if (name == "Date" && value.size() >= 10 && value[4] == '-' && value[7] == '-' && text::is_digit(value[9])) {
        value[4] = value[7] = '.';
        add(name, value.substr(0, 10));
        if (value.size() > 10) add("Time", value.substr(10));
    } else if (name == "Red" || name == "Black") {
        const auto parts = text::split(value, ';');
        add(name, parts[0]);
        if (parts.size() > 1 && !text::trim_spaces(parts[1]).empty()) add(name + "Elo", parts[1]);
        for (std::size_t i = 2; i < parts.size(); ++i) {
            if (!text::trim_spaces(parts[i]).empty()) add(name + "Info" + std::to_string(i - 1), parts[i]);
        }
    } else {
        add(name == "Fen" ? "FEN" : name, value);
    }
}

bool is_header_line(std::string_view line) {
    const std::string_view name = header_name(line);
    return name.size() >= 3 && std::all_of(name.begin(), name.end(), text::is_upper);
}

/// The moves are as PGN writes them. Where a game of PGN would end, any further text is kept as a comment.
void copy_moves(text::Span span, Decoding& decoding, record::Game& game) {
    using Kind = syntax::Token::Kind;
    syntax::Lexer lexer{game.source.substr(0, span.end), span.begin, {.forms = game.variant->forms, .tagged = true}};
    text::Span moves{span.begin, span.begin};
    text::Span rest = span;
    for (syntax::Token token = lexer.next();; token = lexer.next()) {
        const bool could_pass_for_tag =
            token.kind != Kind::comment && lexer.written(token).find_first_of("[\"") != std::string::npos;
        if (token.kind == Kind::end || token.kind == Kind::unclosed_comment || could_pass_for_tag) break;
        rest.begin = token.span.end;
        if (token.kind == Kind::result) {
            game.result = token.word;
            game.closing = token.span;
            break;
        }
        moves.end = token.span.end;
    }
    std::string buffer;
    rest.begin = std::min(syntax::skip_blanks(game.source, rest.begin), rest.end);
    if (rest.size() > 0) {
        decoding.nodes = {
            decoding.unreadable(game, rest, "this text is no move"),
            game.make_node(record::Node::Kind::comment, record::tidy_comment(rest.in(game.source), buffer), rest)};
    }
    moves.begin = std::min(syntax::skip_blanks(game.source, moves.begin), moves.end);
    decoding.transcript->write_tags(game, decoding.catalog);
    decoding.transcript->copy(std::string{moves.in(game.source)} + '\n', moves,
                              [](std::string_view /*part*/, std::size_t offset) { return offset; });
    decoding.transcript->write_movetext(game, decoding.nodes);
}

void decode_wxf(Decoding& decoding, record::Game& game) {
    const std::string_view source = game.source;
    std::size_t at = 0;
    while ((at = syntax::skip_blanks(source, at)) < source.size() && game.tags.size() <= record::limits::tags) {
        const text::Span line{at, text::find_line_end(source, at)};
        if (!is_header_line(line.in(source))) break;
        add_header(text::trim(line.in(source)), line, game);
        at = line.end;
    }
    game.variant = decoding.catalog.find("xiangqi");
    const std::string tagged = syntax::result_of_tag(game.tag("Result").value_or("*"), game.variant->forms);
    if (syntax::closes_everywhere(tagged, game.variant->forms)) game.result = tagged;

    const bool whole = source.substr(at).ends_with(moves_closer);
    const std::size_t end = source.size() - (whole ? moves_closer.size() : 0);
    if (source.substr(at).starts_with(moves_opener)) at += moves_opener.size();
    copy_moves({std::min(at, end), end}, decoding, game);
    if (!whole) decoding.transcript->add_fault(record::Code::cut_off, {end, end}, "the text ends before }END");
}

}  // namespace

const Decoder wxf_decoder{.recognises = opens_as_wxf,
                          .next_game = next_wxf_game,
                          .decode = decode_wxf,
                          .fresh_start = next_header,
                          .spells_moves = true};

}  // namespace movetext::formats

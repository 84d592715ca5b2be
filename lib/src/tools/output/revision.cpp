#include "tools/output/revision.hpp"

#include <algorithm>

#include "io/encoding/encoding.hpp"
#include "io/error.hpp"
#include "syntax/characters.hpp"
#include "syntax/comments.hpp"
#include "syntax/gaps.hpp"
#include "text/lines.hpp"
#include "text/scan.hpp"

namespace movetext::tools {

namespace {

/// Where the text that follows a game at `end` meets a blank line, or the next game.
std::size_t end_of_closing_note(std::string_view text, std::size_t end) {
    text = text.substr(0, syntax::read_gap(text, end).next_game);
    for (std::size_t at = 0; (at = syntax::skip_blanks(text, end)) < text.size();) {
        const std::string_view blanks = text::Span{end, at}.in(text);
        if (std::ranges::count(blanks, '\n') > 1 || std::ranges::count(blanks, '\r') > 1) break;
        if (text[at] == '{' && !syntax::read_comment(text, at).closed) break;
        end = text[at] == '{' ? syntax::read_comment(text, at).end : text::find_line_end(text, at);
    }
    return end;
}

}  // namespace

Revision::Revision(const pipeline::Batch& batch) : batch_{batch} {
    pieces_.reserve(3 * batch.games.size() + 1);
    std::size_t done = 0;
    for (const record::Game& game : batch.games) {
        const auto begin = static_cast<std::size_t>(game.source.data() - batch.text.data());
        const std::size_t end = std::min(begin + game.source.size(), batch.text.size());
        if (done > begin) done = pieces_.back().span.end = begin;
        pieces_.push_back({{done, begin}});
        pieces_.push_back({{begin, end}, part_of(game), game.oversized});
        done = end_of_closing_note(batch.text, end);
        pieces_.push_back({{end, done}});
    }
    pieces_.push_back({{done, batch.text.size()}});
}

bool Revision::revise(std::size_t game, std::string text) {
    return change(pieces_[3 * game + 1], std::move(text));
}

void Revision::insist_on(std::size_t game, std::string text) {
    if (!revise(game, std::move(text)))
        obstacle_ = "an edit has characters that cannot be written in " + encoding_of(game);
}

void Revision::drop(std::size_t game) {
    revise(game, "");
    const std::size_t begin = piece_of(game).span.begin;
    if (begin > 0 && batch_.text[begin - 1] == ' ') return;  // its line end is also that of the text before it
    Piece& gap = pieces_[3 * game + (pieces_[3 * game + 2].span.size() > 0 ? 2 : 3)];
    change(gap, std::string{text_of(gap).substr(syntax::skip_blanks(text_of(gap), 0))});
}

bool Revision::change(Piece& piece, std::string text) {
    if (text == text_of(piece)) return true;
    // Text before the first accent of its file takes the encoding that follows.
    const bool early =
        !is_plain() && piece.span.end <= batch_.stretches.front().offset && text::is_ascii(text_of(piece));
    const std::string encoding = early && !batch_.stretches.front().encoding.starts_with("UTF")
                                     ? batch_.stretches.front().encoding
                                     : encoding_at(piece.span.end - 1);
    std::optional<std::string> bytes = encoding.empty() ? std::nullopt : io::encode(text, encoding);
    if (!bytes && !encoding.empty() && encoding != io::western && !early) return false;
    piece.change = {std::move(text), std::move(bytes)};
    changed_ = true;
    return true;
}

std::string Revision::encoding_at(std::size_t offset) const {
    const io::Stretch* stretch = io::stretch_at(batch_.stretches, offset);
    return stretch != nullptr ? stretch->encoding : "";
}

std::string Revision::old_bytes(const Piece& piece) const {
    std::string bytes;
    for (std::size_t at = piece.span.begin, end = 0; at < piece.span.end; at = end) {
        const auto later = std::ranges::upper_bound(batch_.stretches, at, {}, &io::Stretch::offset);
        end = later == batch_.stretches.end() ? piece.span.end : std::min<std::size_t>(piece.span.end, later->offset);
        const auto encoded = io::encode(text::Span{at, end}.in(batch_.text), encoding_at(at));
        if (!encoded) throw io::Error{"the text cannot be written back in " + encoding_at(at)};
        bytes += *encoded;
    }
    return bytes;
}

void Revision::withhold() {
    for (Piece& piece : pieces_) piece.change.emplace(Change{});
    changed_ = withheld_ = true;
}

std::string_view Revision::text_of(const Piece& piece) const {
    return piece.change ? piece.change->text : piece.span.in(batch_.text);
}

void supersede(record::Game& game, record::Game revised) {
    static_cast<record::Provenance&>(revised) = {game.number, game.line, game.decoded};
    text::PlaceFinder places{revised.source, {.line = game.line}};
    for (record::Finding& finding : revised.findings) {
        const text::Place place = game.decoded ? text::Place{game.line} : places.at(finding.span.begin);
        finding.line = place.line;
        finding.column = place.column;
    }
    game = std::move(revised);
}

}  // namespace movetext::tools

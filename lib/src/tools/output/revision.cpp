#include "tools/output/revision.hpp"

#include <algorithm>

#include "text/lines.hpp"

namespace movetext::tools {

Revision::Revision(const pipeline::Batch& batch) : batch_{batch}, original_{batch.text, batch.stretches} {
    pieces_.reserve(2 * batch.games.size() + 1);
    std::size_t done = 0;
    for (const record::Game& game : batch.games) {
        const auto begin = static_cast<std::size_t>(game.source.data() - batch.text.data());
        pieces_.push_back({.span = {done, begin}});
        done = std::min(begin + game.source.size(), batch.text.size());
        pieces_.push_back({.span = {begin, done}, .is_game = true, .oversized = game.oversized});
    }
    pieces_.push_back({.span = {done, batch.text.size()}});
}

bool Revision::revise(std::size_t game, std::string text) {
    Piece& piece = pieces_[2 * game + 1];
    if (text == text_of(piece)) return true;
    std::optional<std::string> bytes = is_plain() ? std::nullopt : original_.bytes(piece.span, text);
    if (!bytes && !is_plain()) return false;
    piece.change = {std::move(text), std::move(bytes)};
    changed_ = true;
    return true;
}

void Revision::withhold() {
    for (Piece& piece : pieces_) piece.change.emplace(Change{});
    changed_ = withheld_ = true;
}

std::string_view Revision::text_of(const Piece& piece) const {
    return piece.change ? piece.change->text : piece.span.in(batch_.text);
}

void supersede(record::Game& game, record::Game revised) {
    revised.number = game.number;
    revised.line = game.line;
    text::PlaceFinder places{revised.source, {.line = game.line}};
    for (record::Finding& finding : revised.findings) {
        const text::Place place = places.at(finding.span.begin);
        finding.line = place.line;
        finding.column = place.column;
    }
    game = std::move(revised);
}

}  // namespace movetext::tools

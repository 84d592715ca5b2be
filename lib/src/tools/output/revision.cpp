#include "tools/output/revision.hpp"

#include <algorithm>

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
    std::optional<std::string> bytes = original_.bytes(piece.span, text);
    if (!bytes) return false;
    piece.change = {std::move(text), std::move(*bytes)};
    changed_ = true;
    return true;
}

std::string_view Revision::text_of(const Piece& piece) const {
    return piece.change ? piece.change->text : piece.span.in(batch_.text);
}

}  // namespace movetext::tools

#pragma once

#include <string_view>

#include "syntax/tags.hpp"

namespace movetext::reader {

/// The first of each tag that bears on how a game is read; null where there is none.
struct KnownTags {
    const syntax::WrittenTag* result = nullptr;
    const syntax::WrittenTag* fen = nullptr;
    const syntax::WrittenTag* variant = nullptr;
    const syntax::WrittenTag* game_type = nullptr;
    const syntax::WrittenTag* game = nullptr;
    const syntax::WrittenTag* red = nullptr;
    const syntax::WrittenTag* ply_count = nullptr;
    const syntax::WrittenTag* piece_letters = nullptr;

    explicit KnownTags(const syntax::TagBlock& block);
};

/// The trimmed value; empty for a tag that is absent or says "?".
std::string_view said(const syntax::WrittenTag* tag);

}  // namespace movetext::reader

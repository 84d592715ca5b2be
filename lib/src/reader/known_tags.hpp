#pragma once

#include <string_view>

#include "record/game.hpp"

namespace movetext::reader {

/// The first of each tag that bears on how a game is read; null where there is none.
struct KnownTags {
    const record::Tag* result = nullptr;
    const record::Tag* fen = nullptr;
    const record::Tag* variant = nullptr;
    const record::Tag* game_type = nullptr;
    const record::Tag* game = nullptr;
    const record::Tag* red = nullptr;
    const record::Tag* ply_count = nullptr;
    const record::Tag* piece_letters = nullptr;

    KnownTags() = default;
    explicit KnownTags(const record::Game& record);
};

/// The trimmed value; empty for a tag that is absent or says "?".
inline std::string_view said(const record::Tag* tag) {
    const std::string_view value = tag == nullptr ? std::string_view{} : text::trim(tag->value);
    return value == "?" ? std::string_view{} : value;
}

}  // namespace movetext::reader

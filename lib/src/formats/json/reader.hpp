#pragma once

#include <tl/expected.hpp>

#include <string>
#include <string_view>

#include "games/catalog.hpp"

namespace movetext::formats {

/// A game of ours in JSON, turned back into PGN so that it is replayed like any other.
struct JsonGame {
    std::string pgn;
    const games::Variant* variant = nullptr;  ///< if the record names a known one
    bool unreadable = false;  ///< the text is no PGN, but a record that could not be read the first time either
};

/// The error says what is wrong with the record.
tl::expected<JsonGame, std::string> read_json_game(std::string_view record, const games::Catalog& catalog);

}  // namespace movetext::formats

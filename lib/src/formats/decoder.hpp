#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/catalog.hpp"
#include "reader/game_reader.hpp"

// The formats other than PGN and PDN from which games are read.
namespace movetext::formats {

/// Where one game lies in a text, found without reading it.
struct Extent {
    text::Span span;        ///< empty, at the end of the text, if there is no further game
    bool complete = false;  ///< no text that might follow could move its end
};

/// What a decoder works with. One thread uses one of these.
struct Decoding {
    const games::Catalog& catalog;
    reader::GameReader& reader;
    /// The movetext of the game at hand, with every move still a word. It is empty at first.
    std::vector<record::Node> draft;

    /// Adds a part of the source that holds moves as PGN writes them to the draft. The game must have its variant.
    void add_movetext(text::Span span, record::Game& game);
    /// Has the move loop check the draft. An invalid game is also given its text as PGN, so that nothing is lost.
    void replay(record::Game& game);
};

struct Decoder {
    /// Whether a text that begins so is in this format.
    bool (*recognises)(std::string_view head);
    Extent (*next_game)(std::string_view text, std::size_t at);
    /// Fills a game that has only its `source`: the tags, any variant and result, and then Decoding::replay().
    void (*decode)(Decoding& decoding, record::Game& game);

    std::size_t most_bytes;        ///< in one game
    std::string_view fresh_start;  ///< a line that plainly opens a game, at which to go on after one that is too large
    /// Why a whole text with this first and last byte is incomplete; empty if it is not. It may be null.
    std::string_view (*damage)(char first, char last);
    /// The tools write all that this format holds. Otherwise no output may take the place of such an input.
    bool is_written_whole = false;
};

/// Null for PGN and PDN.
const Decoder* find_decoder(std::string_view head);

}  // namespace movetext::formats

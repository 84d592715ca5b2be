#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/stored_tree.hpp"
#include "games/catalog.hpp"
#include "io/documents.hpp"
#include "io/encoding/recoder.hpp"
#include "reader/game_reader.hpp"

// The formats other than PGN and PDN from which games are read.
namespace movetext::formats {

/// Where one game lies in a text, found without reading it.
struct Extent {
    text::Span span;        ///< empty, at the end of the text, if there is no further game
    bool complete = false;  ///< no text that might follow could move its end
    bool cut = false;       ///< if no text follows, the file was cut short inside it
};

/// What a decoder works with. One thread uses one of these.
struct Decoding {
    const games::Catalog& catalog;
    reader::GameReader& reader;
    /// The movetext of the game at hand, with every move still a word. It is empty at first.
    std::vector<record::Node> draft;
    /// Takes the place of the draft for a format that stores its variations in another order. It is empty at first.
    StoredTree tree;
    io::Recoder recoder;
    std::vector<record::Finding> damage;  ///< see unreadable()

    void clear();
    /// A word to put where the record cannot be decoded. It keeps the game invalid in every format that it is written
    /// in, and replay() reports `why` at that move.
    record::Node unreadable(record::Game& game, text::Span span, std::string why);
    /// Adds a comment to a move of the tree, unless it is empty.
    void add_comment(record::Game& game, StoredTree::Id move, std::string_view utf8,
                     StoredTree::Place place = StoredTree::Place::after);

    /// Adds a part of the source that holds moves as PGN writes them to the draft. The game must have its variant.
    void add_movetext(text::Span span, record::Game& game);
    /// Has the move loop check the draft. An invalid game is also given its text as PGN, so that nothing is lost.
    void replay(record::Game& game);
};

/// Trims the value, and adds no tag if nothing is left.
void add_tag(record::Game& game, std::string_view name, std::string_view utf8, text::Span span = {});
/// For a game that does not begin from the usual start.
void add_start(record::Game& game, std::string_view fen, text::Span span = {});
/// Adds the Result tag. The game must have its variant.
void add_result(record::Game& game, std::string_view result, text::Span span = {});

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
    /// Null for a text format. A binary one takes the document's source, and gives what next_game() and decode() are to
    /// read in its place: see binary/frames.hpp.
    std::unique_ptr<io::Source> (*frames)(io::Document& document) = nullptr;
};

/// Null for PGN and PDN.
const Decoder* find_decoder(std::string_view head);
const Decoder* find_binary_decoder(std::string_view head);
/// For io::Documents.
io::Claim claim(std::string_view head);

}  // namespace movetext::formats

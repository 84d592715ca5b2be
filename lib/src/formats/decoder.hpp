#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <map>

#include "formats/transcript.hpp"
#include "games/catalog.hpp"
#include "io/documents.hpp"
#include "io/encoding/encoding.hpp"
#include "record/limits.hpp"
#include "record/move_tree.hpp"
#include "text/bytes.hpp"

// The formats other than PGN and PDN from which games are read.
namespace movetext::formats {

using text::big_endian, text::byte_at, text::bytes_at, text::is_zeros, text::little_endian, text::up_to_zero;

struct Decoder;

/// Where one game lies in a text, found without reading it.
struct Extent {
    text::Span span;        ///< empty, at the end of the text, if there is no further game
    bool complete = false;  ///< no text that might follow could move its end
    bool cut = false;       ///< if no text follows, the file was cut short inside it
};

/// What a decoder works with. One thread uses one of these.
class Decoding {
public:
    explicit Decoding(const games::Catalog& known) : catalog{known} {}

    /// Writes one record as PGN. `its_encoding` is that of the texts in a binary record; empty if none is known.
    void transcribe(const Decoder& decoder, std::string_view record, const std::string& its_encoding, Transcript& out);

    const games::Catalog& catalog;
    std::string encoding;
    /// A decoder gives the movetext in one of three ways: as nodes in PGN's order, with every move still a word; as a
    /// tree, if it stores variations in another order; or by writing all of the transcript itself.
    std::vector<record::Node> nodes;
    record::MoveTree tree;
    Transcript* transcript = nullptr;

    /// A word to put where the record cannot be decoded. `why` is reported at that move.
    record::Node unreadable(record::Game& draft, text::Span span, std::string why);
    /// Adds a comment to a move of the tree, unless it is empty.
    void add_comment(record::Game& draft, record::MoveTree::Id move, std::string_view utf8,
                     record::MoveTree::Place place = record::MoveTree::Place::after);

    /// A text of a binary record in UTF-8. Half a character at its end is dropped, as fields have fixed sizes.
    std::string text_in(const std::string& its_encoding, std::string_view bytes);
    /// The same for a format in which each text is either UTF-8 or in the encoding of its file.
    std::string text_in(std::string_view bytes);

private:
    record::Game draft_;
    std::map<std::string, io::Converter> converters_;
    bool lost_bytes_ = false;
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
    /// Gives a draft, whose `source` is the record, its tags, any variant and result, and its movetext.
    void (*decode)(Decoding& decoding, record::Game& draft);

    std::size_t most_bytes = record::limits::game_bytes;  ///< in one game
    std::string_view fresh_start;  ///< a line that plainly opens a game, at which to go on after one that is too large
    /// Why a whole text with this first and last byte is incomplete; empty if it is not. It may be null.
    std::string_view (*damage)(char first, char last);
    /// In a record or the text between two, a line that is not decoded and seems to belong to games in another format.
    /// It is null if the format passes over no such text.
    text::Span (*find_other_games)(std::string_view text) = nullptr;
    /// The record has the words of its moves, so that their language and their style matter.
    bool spells_moves = false;
    /// Null for a text format. A binary one takes the document's source, and gives what next_game() and decode() are to
    /// read in its place: see binary/frames.hpp.
    std::unique_ptr<io::Source> (*frames)(io::Document& document, const std::string& encoding) = nullptr;
};

}  // namespace movetext::formats

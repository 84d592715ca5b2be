#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/decoder.hpp"
#include "io/encoding/text_source.hpp"
#include "io/source.hpp"
#include "reader/game_reader.hpp"
#include "record/limits.hpp"
#include "syntax/comments.hpp"
#include "text/lines.hpp"

namespace movetext::pipeline {

namespace index {
struct Excerpt;
}

class Ranges;

/// How far the grammar may look past the end of a chunk.
inline constexpr std::size_t look_ahead = syntax::brace_reach + 1024;

/// Whole games, which read the same alone as in their document.
struct Chunk {
    std::shared_ptr<const char[]> storage;
    std::string_view text;
    /// The bytes that follow `text` in the storage. The grammar looks at them as it would in the whole document.
    std::size_t ahead = 0;
    std::uint64_t offset = 0;                   ///< in the document
    const formats::Decoder* decoder = nullptr;  ///< null for PGN and PDN
    bool last = false;
    bool waiting = false;                ///< the source has nothing more for now, so results should be shown
    std::string damage;                  ///< why the document could not be read past this chunk
    std::vector<io::Stretch> stretches;  ///< with offsets in `text`

    /// Set if `text` is only the head of one record that is past the limit of size: how far the whole reaches.
    std::optional<text::Place> oversized;

    /// Set if an index stands in for the text.
    std::shared_ptr<const index::Excerpt> excerpt;

    /// Set if its worker is to read the file from `offset` to `range_end`, which then becomes `text`.
    std::shared_ptr<Ranges> ranges;
    std::uint64_t range_end = UINT64_MAX;

    /// No later chunk has a place before it.
    std::uint64_t end_offset() const { return ranges ? range_end : offset_of(text.size()); }
    /// Of a place in the text. Decoding may have made that longer than its range.
    std::uint64_t offset_of(std::size_t at) const { return std::min(offset + at, range_end - 1); }
    /// The first place in the text that is not before an offset, or else its end.
    std::size_t place_of(std::uint64_t later) const {
        return later < range_end ? std::min<std::uint64_t>(later - offset, text.size()) : text.size();
    }
    /// The text is frames, which have no lines.
    bool is_binary() const { return decoder != nullptr && decoder->frames != nullptr; }
    std::size_t most_bytes() const { return decoder != nullptr ? decoder->most_bytes : record::limits::game_bytes; }
    std::string_view with_ahead() const { return {text.data(), text.size() + ahead}; }
};

/// Cuts a stream into chunks, in constant memory.
class Chunker {
public:
    /// A chunk ends at the first game after `chunk_bytes`. The reader finds the cuts that no rule of thumb does.
    /// Without a `decoder`, the text's start decides its format.
    Chunker(io::Source& source, reader::GameReader& reader, std::size_t chunk_bytes,
            const formats::Decoder* decoder = nullptr)
        : source_{source}, reader_{reader}, chunk_bytes_{chunk_bytes}, given_decoder_{decoder} {}

    /// Not to be called after the last chunk.
    Chunk next();
    /// How much text the chunks so far have covered.
    std::uint64_t offset() const { return offset_; }

private:
    std::string_view pending() const { return {storage_.get() + begin_, end_ - begin_}; }
    /// Reads until `size` bytes are pending, and says whether the source kept up.
    bool fill(std::size_t size, bool patient);
    bool borrow(std::size_t size);
    std::optional<std::size_t> find_cut(bool any_game_will_do);
    std::size_t wanted_size();
    std::size_t end_of_finished_games();
    Chunk take(std::size_t size);
    Chunk skip_oversized();

    io::Source& source_;
    reader::GameReader& reader_;
    std::size_t chunk_bytes_;
    const formats::Decoder* given_decoder_;

    std::shared_ptr<char[]> storage_;
    std::size_t capacity_ = 0;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    std::uint64_t offset_ = 0;
    const formats::Decoder* decoder_ = nullptr;
    char first_byte_ = 0;
    char last_byte_ = 0;  ///< taken so far, white space aside
    bool exhausted_ = false;
    bool shown_ = true;  ///< nothing has been read since the last wait was announced
    std::string damage_;
};

}  // namespace movetext::pipeline

#pragma once

#include <optional>
#include <vector>

#include "formats/decoder.hpp"
#include "pipeline/chunker.hpp"
#include "pipeline/omissions.hpp"
#include "pipeline/shards.hpp"
#include "reader/screen/screen.hpp"
#include "record/walker.hpp"

namespace movetext::pipeline {

/// A game without findings that an index has ruled out. It is only counted.
struct PassedGame {
    std::uint64_t number = 0;
    std::uint64_t plies = 0;
    const games::Variant* inferred = nullptr;
    bool checked = false;  ///< it would have been replayed
};

/// What a chunk holds. Games, lines and columns are counted from the chunk's start until place() is called.
struct Contents {
    std::vector<record::Game> games;         ///< those of our share
    std::vector<record::Finding> remarks;    ///< on text between games; their spans lie in the chunk
    std::optional<record::Finding> verdict;  ///< on the document as a whole, once it has ended
    std::uint64_t game_count = 0;            ///< with those of other shards
    std::uint64_t stray_texts = 0;           ///< runs of text between games, remarked on or not
    Omissions stray_kinds;                   ///< what they hold
    bool has_text = false;
    bool has_lines = true;  ///< otherwise every place is line 1, column 1
    text::Place reach;      ///< of the chunk's end
    std::vector<PassedGame> passed;
    bool placed = false;  ///< it comes from an index, which counts from the start of the document

    /// Counts from the start of the document instead.
    void place(text::Place start, std::uint64_t games_before);
};

/// Replays the games of chunks. One thread uses one of these.
class ChunkReader {
public:
    ChunkReader(const games::Catalog& catalog, const reader::ReadOptions& options)
        : options_{options}, reader_{catalog, options}, screen_{reader_}, decoding_{catalog, reader_} {}

    /// The games that `contents` held before lend their memory to the new ones.
    void read(const Chunk& chunk, const Share& share, bool pdn_name, Contents& contents);

private:
    record::Game& add_game(Contents& contents);
    void read_pgn(const Chunk& chunk, const Share& share, Contents& contents);
    void read_block(const Chunk& chunk, Contents& contents);
    void decode(const Chunk& chunk, const Share& share, Contents& contents);

    const reader::ReadOptions& options_;
    reader::GameReader reader_;
    reader::Screen screen_;
    formats::Decoding decoding_;
    record::Walker walker_;
    std::vector<record::Game> whole_games_;  ///< of a block, read from the source
    std::size_t games_ = 0;                  ///< of the chunk at hand, so far
};

}  // namespace movetext::pipeline

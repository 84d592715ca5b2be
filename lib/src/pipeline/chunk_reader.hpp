#pragma once

#include <forward_list>
#include <string>
#include <vector>

#include "pipeline/chunker.hpp"
#include "pipeline/shards.hpp"
#include "reader/game_reader.hpp"

namespace movetext::pipeline {

/// What a chunk holds, before its place in the document is known.
struct Contents {
    std::vector<record::Game> games;         ///< those of our share, numbered from 1 within the chunk
    std::vector<std::size_t> offsets;        ///< of each of them
    std::vector<record::Finding> remarks;    ///< on text between games; their spans lie in the chunk
    std::optional<record::Finding> verdict;  ///< on the document as a whole, once it has ended
    std::uint64_t game_count = 0;            ///< with those of other shards
    std::uint64_t stray_texts = 0;           ///< runs of text between games, remarked on or not
    bool has_text = false;
    text::Place reach;                       ///< of the chunk's end, from its start
    std::forward_list<std::string> sources;  ///< the PGN that JSON games were turned into
};

/// Replays the games of chunks. One thread uses one of these.
class ChunkReader {
public:
    ChunkReader(const games::Catalog& catalog, const reader::ReadOptions& options)
        : catalog_{catalog}, options_{options}, reader_{catalog, options} {}

    Contents read(const Chunk& chunk, const Share& share, bool pdn_name);

private:
    void read_pgn(const Chunk& chunk, const Share& share, Contents& contents);
    void read_json(const Chunk& chunk, const Share& share, Contents& contents);
    void read_json_record(std::string_view record, Contents& contents, record::Game& game);

    const games::Catalog& catalog_;
    const reader::ReadOptions& options_;
    reader::GameReader reader_;
    std::size_t last_count_ = 0;
};

/// Gives games and findings their numbers, lines and columns in the document.
void place_contents(const Chunk& chunk, text::Place start, std::uint64_t games_before, bool every_line,
                    Contents& contents);

}  // namespace movetext::pipeline

#pragma once

#include <vector>

#include "pipeline/input/chunker.hpp"
#include "pipeline/input/shards.hpp"
#include "pipeline/reading/contents.hpp"
#include "pipeline/reading/decoded_reader.hpp"
#include "reader/screen/screen.hpp"
#include "record/walker.hpp"

namespace movetext::pipeline {

/// Replays the games of chunks. One thread uses one of these.
class ChunkReader {
public:
    /// See Settings::as_pgn.
    ChunkReader(const games::Catalog& catalog, const reader::ReadOptions& options, bool as_pgn = false)
        : catalog_{catalog},
          options_{options},
          as_pgn_{as_pgn},
          reader_{catalog, options},
          screen_{reader_},
          decoded_{catalog, options, as_pgn} {}

    /// The games that `contents` held before lend their memory to the new ones.
    void read(const Chunk& chunk, const Share& share, bool pdn_name, Contents& contents);

private:
    void read_pgn(const Chunk& chunk, const Share& share, Contents& contents);
    void read_block(const Chunk& chunk, Contents& contents);

    const games::Catalog& catalog_;
    const reader::ReadOptions& options_;
    bool as_pgn_;
    reader::GameReader reader_;
    reader::Screen screen_;
    DecodedReader decoded_;
    record::Walker walker_;
    std::vector<record::Game> whole_games_;  ///< of a block, read from the source
};

}  // namespace movetext::pipeline

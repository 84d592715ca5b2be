#pragma once

#include "pipeline/index/reading/replayer.hpp"
#include "pipeline/input/chunker.hpp"
#include "pipeline/input/shards.hpp"
#include "pipeline/reading/contents.hpp"
#include "pipeline/reading/decoded_reader.hpp"
#include "reader/screen/screen.hpp"
#include "record/walker.hpp"
#include "syntax/game_counter.hpp"

namespace movetext::pipeline {

/// Replays the games of chunks. One thread uses one of these.
class ChunkReader {
public:
    /// See Settings::as_pgn.
    ChunkReader(const games::Catalog& catalog, const reader::ReadOptions& options, bool as_pgn = false)
        : options_{options},
          as_pgn_{as_pgn},
          reader_{catalog, options},
          screen_{reader_},
          decoded_{catalog, options, as_pgn} {}

    /// For a run in which no one looks at a game without findings. Such games may then come as Contents::passed.
    void count_sound_games() { counts_sound_games_ = true; }

    /// The games that `contents` held before lend their memory to the new ones.
    void read(const Chunk& chunk, const Share& share, bool pdn_name, Contents& contents);

private:
    void read_pgn(const Chunk& chunk, const Share& share, Contents& contents);

    const reader::ReadOptions& options_;
    bool as_pgn_;
    bool counts_sound_games_ = false;
    Contents uncounted_;  ///< the latest games of such a run, which stay in the cache of this thread's core
    reader::GameReader reader_;
    reader::Screen screen_;
    syntax::GameCounter counter_;
    DecodedReader decoded_;
    record::Walker walker_;
    index::Replayer replayer_;
};

}  // namespace movetext::pipeline

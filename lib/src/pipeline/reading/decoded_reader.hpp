#pragma once

#include "formats/decoder.hpp"
#include "pipeline/input/chunker.hpp"
#include "pipeline/input/shards.hpp"
#include "pipeline/reading/contents.hpp"
#include "reader/screen/screen.hpp"
#include "record/walker.hpp"

namespace movetext::pipeline {

/// Reads the chunks of a format other than PGN and PDN: a decoder writes each game as PGN, which is read as usual.
class DecodedReader {
public:
    /// With `in_full`, no game is ruled out by its tags.
    DecodedReader(const games::Catalog& catalog, reader::ReadOptions options, bool in_full);

    void read(const Chunk& chunk, const Share& share, Contents& contents);
    /// Makes the contents' text the PGN that its games convert to, and reads them from there. Their findings keep
    /// their places in the input.
    void export_games(Contents& contents);

private:
    reader::ReadOptions options_;
    reader::GameReader reader_;
    reader::Screen screen_{reader_};
    formats::Decoding decoding_;
    record::Walker walker_;
};

}  // namespace movetext::pipeline

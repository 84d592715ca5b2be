#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "io/documents.hpp"
#include "pipeline/batch.hpp"
#include "pipeline/input/chunker.hpp"
#include "pipeline/input/pieces.hpp"
#include "pipeline/input/ranges.hpp"
#include "pipeline/input/shards.hpp"

namespace movetext::pipeline {

namespace index {
class Cursor;
struct Lookup;
}  // namespace index

/// By the path of the input that each stands in for.
using Indexes = std::map<std::string, std::shared_ptr<const index::Lookup>>;

struct OpenDocument {
    Origin origin;
    Share share;
    bool opened = true;   ///< false if the input could not be read at all
    std::string foreign;  ///< what it seems to be, if no game record
    /// Set by a later stage once nothing more of it is wanted.
    std::atomic<bool> finished = false;
};

struct Delivery {
    std::shared_ptr<OpenDocument> document;
    Chunk chunk;
    bool first = false;
    std::uint64_t consumed = 0;       ///< bytes of all inputs so far, for the progress bar
    std::function<void()> announce;   ///< if set, it is called ahead of the chunk's output
    std::function<void()> errand;     ///< if set, the worker does this for later chunks
    std::optional<DealtInput> leapt;  ///< the text before this chunk, if some of it was not read
};

/// The chunks of every input, in order. Each document ends with a last chunk, if only an empty one.
class Feed {
public:
    Feed(std::vector<DealtInput> inputs, std::string encoding, std::size_t chunk_bytes, const games::Catalog& catalog,
         const reader::ReadOptions& options);

    /// Puts a document that is no file ahead of the inputs.
    void begin_with(io::Document document) { given_ = std::move(document); }

    /// Lets the unpacking and reading keep up with so many workers.
    void set_threads(int threads) { threads_ = threads; }

    void set_indexes(Indexes indexes) { indexes_ = std::move(indexes); }

    /// Lets a shard leap over the games before its part of a large plain file.
    void allow_leaps() { may_leap_ = true; }

    std::optional<Delivery> next();
    /// Members of archives that were no game records by name.
    std::size_t passed_over() const { return passed_over_; }

private:
    bool open_next_document();
    bool open_index(const DealtInput& dealt);
    Chunk next_chunk(Delivery& delivery);
    std::optional<Chunk> next_of_ranges(Delivery& delivery);
    io::Documents& open_documents(const io::Input& input);
    void take_excerpt(Delivery& delivery);
    void adopt(io::Document opened, const DealtInput& dealt);
    void close_input();

    std::vector<DealtInput> inputs_;
    std::string encoding_;
    std::size_t chunk_bytes_;
    bool keeps_games_;  ///< those of a whole range would not stay in the cache
    reader::GameReader cut_finder_;

    Indexes indexes_;
    std::shared_ptr<index::Cursor> cursor_;  ///< in the index of the document at hand
    int threads_ = 1;
    std::size_t next_input_ = 0;
    std::uint64_t next_member_ = 0;
    std::uint64_t consumed_before_ = 0;
    std::size_t passed_over_ = 0;
    std::optional<io::Document> given_;
    std::optional<io::Documents> documents_;
    std::unique_ptr<io::Source> source_;
    std::shared_ptr<io::Stretches> stretches_;
    std::optional<Chunker> chunker_;
    bool may_leap_ = false;
    std::shared_ptr<Ranges> ranges_;  ///< in place of the chunker, for all but the end of a large plain file
    std::uint64_t rest_offset_ = 0;   ///< how far they have come
    std::optional<Pieces> pieces_;
    std::shared_ptr<OpenDocument> document_;
};

}  // namespace movetext::pipeline

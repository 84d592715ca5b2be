#pragma once

#include <cstdint>

#include "pipeline/chunk_reader.hpp"
#include "pipeline/feed.hpp"

namespace movetext::pipeline {

/// Where a chunk begins in its document.
struct Start {
    text::Place place;
    std::uint64_t games_before = 0;
};

/// Follows the chunks of each document in order.
class Numbering {
public:
    /// At a document's last chunk, this also sets the contents' verdict on the document, if there is one.
    Start advance(const Delivery& delivery, Contents& contents);

    /// In the current document, so far.
    std::uint64_t games() const { return next_.games_before; }

private:
    Start next_;
    bool has_text_ = false;
};

}  // namespace movetext::pipeline

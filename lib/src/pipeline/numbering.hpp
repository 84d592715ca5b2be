#pragma once

#include <cstdint>

#include "pipeline/input/feed.hpp"
#include "pipeline/reading/chunk_reader.hpp"

namespace movetext::pipeline {

/// Follows the chunks of each document in order.
class Numbering {
public:
    /// At a document's last chunk, this also sets the contents' verdict on the document, if there is one.
    /// `origin` is where the first chunk begins.
    Start advance(Delivery& delivery, Contents& contents, Start origin = {});

    /// The text that a leap has left uncounted. The numbers run from its end until catch_up().
    const std::optional<DealtInput>& uncounted() const { return uncounted_; }
    /// Takes the numbering of that text, and moves the start of the latest chunk likewise.
    void catch_up(const Numbering& counted, Start& latest);

    /// In the current document, so far.
    std::uint64_t games() const { return next_.games_before; }

private:
    void carry_encoding(std::vector<io::Stretch>& stretches);

    Start next_;
    std::optional<DealtInput> uncounted_;
    std::optional<io::Stretch> last_stretch_;
    bool has_text_ = false;
};

}  // namespace movetext::pipeline

#pragma once

#include <deque>
#include <functional>
#include <future>
#include <optional>
#include <vector>

#include "pipeline/input/ranges.hpp"

namespace movetext::pipeline {

/// Gives ranges in small chunks. A worker reads and cuts each range while the chunks of earlier ones are dealt out.
class Pieces {
public:
    Pieces(Chunk first_range, std::size_t chunk_bytes, int threads);

    /// Nothing once the ranges have ended. It may set an `errand`, which saves a later call that work.
    std::optional<Chunk> next(std::function<void()>& errand);

private:
    void add(Chunk range);

    std::shared_ptr<Ranges> ranges_;  ///< null once they have ended
    std::size_t chunk_bytes_;
    std::size_t most_waiting_;
    std::deque<std::shared_future<std::vector<Chunk>>> waiting_;  ///< whoever asks for one first computes it
    std::size_t given_ = 0;                                       ///< of the first
};

}  // namespace movetext::pipeline

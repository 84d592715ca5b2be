#include "pipeline/input/pieces.hpp"

#include <utility>

#include "syntax/cuts.hpp"

namespace movetext::pipeline {
namespace {

std::vector<Chunk> read_in_pieces(Chunk range, std::size_t chunk_bytes) {
    const auto bytes = std::make_shared<std::string>();
    std::exchange(range.ranges, nullptr)->read(range, *bytes);
    range.storage = {bytes, bytes->data()};
    if (!range.damage.empty()) return {range};
    io::Stretches stretches;
    for (io::Stretch& stretch : range.stretches) stretches.add(std::move(stretch));

    std::vector<Chunk> pieces;
    for (std::size_t begin = 0, end = 0; begin < range.text.size(); begin = end) {
        end = syntax::find_cut(range.with_ahead(), begin + chunk_bytes, range.text.size()).value_or(range.text.size());
        pieces.push_back({.storage = range.storage,
                          .text = range.text.substr(begin, end - begin),
                          .ahead = range.with_ahead().size() - end,
                          .offset = range.offset_of(begin),
                          .stretches = stretches.take(begin, end - begin),
                          .range_end = range.range_end});
    }
    return pieces;
}

}  // namespace

// Reading a range takes about an eighth of the time that the quickest job spends on it.
Pieces::Pieces(Chunk first_range, std::size_t chunk_bytes, int threads)
    : ranges_{first_range.ranges},
      chunk_bytes_{chunk_bytes},
      most_waiting_{1 + static_cast<std::size_t>(threads + 6) / 8} {
    add(std::move(first_range));
}

void Pieces::add(Chunk range) {
    waiting_.emplace_back(std::async(std::launch::deferred, read_in_pieces, std::move(range), chunk_bytes_));
}

std::optional<Chunk> Pieces::next(std::function<void()>& errand) {
    if (ranges_ && waiting_.size() < most_waiting_) {
        if (std::optional<Chunk> range = ranges_->next()) {
            add(std::move(*range));
            errand = [latest = waiting_.back()] { latest.wait(); };
        } else {
            ranges_.reset();
        }
    }
    if (waiting_.empty()) return std::nullopt;
    const std::vector<Chunk>& pieces = waiting_.front().get();
    Chunk piece = pieces[given_];
    given_ = (given_ + 1) % pieces.size();
    if (given_ == 0) waiting_.pop_front();
    return piece;
}

}  // namespace movetext::pipeline

#include "pipeline/index/writing/writer.hpp"

#include <utility>

#include "pipeline/index/writing/segment_writer.hpp"

namespace movetext::pipeline::index {
namespace {

/// A game's number then fits two bytes.
constexpr std::size_t most_games = 1 << 16;
constexpr std::size_t most_draft_bytes = 88 << 20;

}  // namespace

void Writer::add(Draft draft) {
    if (draft.text_size == 0) return;
    if (latest_) take(std::move(*latest_));
    latest_ = std::move(draft);
}

void Writer::finish() {
    end_segment();
    if (latest_) take(std::move(*latest_));
    latest_.reset();
    end_segment();
    while (!packing_.empty()) write_oldest();
}

void Writer::take(Draft draft) {
    if (games_ + draft.games.size() > most_games || bytes_ > most_draft_bytes || tags_.is_full()) end_segment();
    tags_.add(draft, games_);
    games_ += draft.games.size();
    bytes_ += draft.bytes();
    drafts_.push_back(std::move(draft));
}

void Writer::end_segment() {
    if (drafts_.empty()) return;
    const Start start = drafts_.front().start;
    Segment begun{.text_offset = text_offset_, .games_before = start.games_before, .place = start.place};
    for (const Draft& draft : drafts_) text_offset_ += draft.text_size;
    Packer tag_columns;
    Packer tag_values;
    tag_columns.bytes.reserve(bytes_ / 2);
    tags_.write(begun, tag_columns, tag_values);
    games_ = bytes_ = 0;

    // Packing is a third of the work, and each segment that waits for it takes memory.
    if (packing_.size() == (threads_ > 3 ? 2 : 1)) write_oldest();
    const auto pack = [](std::vector<Draft> drafts, Segment segment, Packer body, Packer values) {
        write_segment(std::move(drafts), segment, body);
        segment.body = Section::of(body.bytes);
        segment.values = Section::of(values.bytes);
        return Packed{std::move(segment), std::move(body.bytes), std::move(values.bytes)};
    };
    // Where the system has no thread to give, the work is deferred too.
    const auto policy = threads_ > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred;
    packing_.push_back(std::async(policy, pack, std::exchange(drafts_, {}), std::move(begun), std::move(tag_columns),
                                  std::move(tag_values)));
    if (threads_ == 1) write_oldest();
}

void Writer::write_oldest() {
    Packed done = packing_.front().get();
    packing_.pop_front();
    const auto write = [this](std::string_view bytes, Section& section) {
        section.offset = output_.size;
        write_pages(bytes, section, output_.write);
        output_.size += section.size_in_file();
    };
    write(done.body, done.segment.body);
    write(done.values, done.segment.values);
    table_.segments.push_back(std::move(done.segment));
}

}  // namespace movetext::pipeline::index

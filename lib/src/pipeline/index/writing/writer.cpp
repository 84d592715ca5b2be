#include "pipeline/index/writing/writer.hpp"

#include <utility>

#include "pipeline/index/writing/huge_pages.hpp"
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
    while (!packing_.empty()) wait_for_oldest();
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
    const auto parts = std::make_shared<Parts>(
        Parts{.segment = {.text_offset = text_offset_, .games_before = start.games_before, .place = start.place},
              .drafts = std::exchange(drafts_, {})});
    for (const Draft& draft : parts->drafts) text_offset_ += draft.text_size;
    reserve_huge(parts->body.bytes, bytes_ / 2);
    tags_.write(parts->segment, parts->body, parts->values);
    games_ = bytes_ = 0;

    // Packing is a third of the work, and each segment that waits for it takes memory.
    if (packing_.size() == 2) wait_for_oldest();
    const std::shared_future<void> earlier = packing_.empty() ? std::shared_future<void>{} : packing_.back();
    // Where the system has no thread to give, the work is deferred. Arguments that had been moved would then be lost.
    const auto policy = threads_ > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred;
    packing_.emplace_back(std::async(policy, &Writer::pack, this, parts, earlier));
    if (threads_ == 1) wait_for_oldest();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it frees them, which the future would put off
void Writer::pack(std::shared_ptr<Parts> parts, std::shared_future<void> earlier) {
    write_segment(std::move(parts->drafts), parts->segment, parts->body);
    if (earlier.valid()) earlier.get();
    write(parts->body.bytes, parts->segment.body);
    write(parts->values.bytes, parts->segment.values);
    table_.segments.push_back(std::move(parts->segment));
}

void Writer::write(std::string_view bytes, Section& section) {
    section = Section::of(bytes);
    section.offset = output_.size;
    write_pages(bytes, section, output_.write);
    output_.size += section.size_in_file();
}

void Writer::wait_for_oldest() {
    packing_.front().get();
    packing_.pop_front();
}

}  // namespace movetext::pipeline::index

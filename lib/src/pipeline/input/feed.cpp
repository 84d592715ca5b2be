#include "pipeline/input/feed.hpp"

#include <utility>

#include "formats/format.hpp"
#include "io/error.hpp"
#include "io/output.hpp"
#include "pipeline/index/reading/cursor.hpp"
#include "text/strings.hpp"

namespace movetext::pipeline {

Feed::Feed(std::vector<DealtInput> inputs, std::string encoding, std::size_t chunk_bytes, const games::Catalog& catalog,
           const reader::ReadOptions& options)
    : inputs_{std::move(inputs)},
      encoding_{std::move(encoding)},
      chunk_bytes_{chunk_bytes},
      keeps_games_{options.nodes},
      cut_finder_{catalog, options} {}

std::optional<Delivery> Feed::next() {
    Delivery delivery{.chunk = {.last = true}, .first = document_ == nullptr};
    try {
        if (delivery.first && !open_next_document()) return std::nullopt;
        if (cursor_ && !document_->finished) take_excerpt(delivery);
        if (!cursor_ && document_->foreign.empty() && !document_->finished) delivery.chunk = next_chunk(delivery);
        if (document_->share.ends_by(delivery.chunk.end_offset())) document_->finished = true;
    } catch (const io::Error& error) {
        const auto& [input, shard, end] = inputs_[next_input_ - 1];
        document_ = std::make_shared<OpenDocument>();
        document_->origin = {.name = input.name(), .path = input.path};
        document_->share = Share{shard, std::nullopt};
        document_->opened = false;
        delivery.chunk.damage = error.what();
        close_input();
    }
    delivery.document = document_;
    delivery.consumed = consumed_before_ + (documents_ ? std::max(documents_->consumed(), rest_offset_) : 0);
    if (delivery.chunk.last) {
        document_.reset();
        cursor_.reset();
        chunker_.reset();
        ranges_.reset();
        pieces_.reset();
        rest_offset_ = 0;
        source_.reset();
    }
    return delivery;
}

Chunk Feed::next_chunk(Delivery& delivery) {
    if (ranges_) {
        std::optional<Chunk> chunk = next_of_ranges(delivery);
        rest_offset_ = ranges_->offset();
        if (chunk) return std::move(*chunk);
        stretches_ = std::make_shared<io::Stretches>();
        source_ = std::exchange(ranges_, nullptr)->rest(stretches_);
        chunker_.emplace(*source_, cut_finder_, chunk_bytes_);
    }
    Chunk chunk = chunker_->next();
    chunk.stretches = stretches_->take(chunk.offset, chunker_->offset() - chunk.offset);
    chunk.offset += rest_offset_;
    return chunk;
}

std::optional<Chunk> Feed::next_of_ranges(Delivery& delivery) {
    while (!pieces_) {
        std::optional<Chunk> range = ranges_->next();
        if (!range) return range;
        if (document_->share.has_nothing_before(range->end_offset())) {
            if (!may_leap_) return range;
            // A leap makes every cut on its way, since all shards must agree on them.
            delivery.leapt.emplace(inputs_[next_input_ - 1]).end = range->end_offset();
        } else if (!keeps_games_) {
            return range;
        } else {
            pieces_.emplace(std::move(*range), chunk_bytes_, threads_);
        }
    }
    return pieces_->next(delivery.errand);
}

/// Where the index fails, the file itself is opened in its place, for the games that have not been given yet.
void Feed::take_excerpt(Delivery& delivery) {
    const DealtInput& dealt = inputs_[next_input_ - 1];
    try {
        delivery.chunk.excerpt = cursor_->next();
        delivery.chunk.last = cursor_->at_end();
        for (const std::string& encoding : delivery.chunk.excerpt->segment->games.segment().encodings)
            delivery.chunk.stretches.push_back({0, encoding});
    } catch (const io::Error& error) {
        delivery.announce = [lookup = indexes_.at(dealt.input.path), why = std::string{error.what()}] {
            lookup->on_damage(why);
        };
        delivery.first = true;
        const std::uint64_t given = std::exchange(cursor_, nullptr)->text_offset();
        consumed_before_ -= dealt.input.size.value_or(0);
        auto opened = open_documents(dealt.input).next();
        if (!opened) throw io::Error{"it changed while it was read"};
        adopt(std::move(*opened), dealt);
        document_->share.begin_at(given);
        ranges_.reset();  // they count the bytes of the file, and an index those of its text
    }
}

bool Feed::open_index(const DealtInput& dealt) {
    const io::Input& input = dealt.input;
    const auto found = indexes_.find(input.path);
    if (found == indexes_.end()) return false;
    const index::Table& table = *found->second->table;
    if (dealt.shard.count > 1 && !table.can_be_split()) return false;
    consumed_before_ += input.size.value_or(0);
    document_ = std::make_shared<OpenDocument>();
    document_->origin = {input.name(), input.path, table.compression, input.from_folder};
    document_->share = Share{dealt.shard, input.size};
    cursor_ = std::make_shared<index::Cursor>(*found->second, document_->share);
    return true;
}

io::Documents& Feed::open_documents(const io::Input& input) {
    // One decoder feeds about one thread that replays, and each holds a whole frame in memory.
    constexpr int most_decoders = 8;
    return documents_.emplace(input, encoding_, std::min(threads_ / 2, most_decoders), &formats::recogniser);
}

bool Feed::open_next_document() {
    std::optional<io::Document> opened = std::exchange(given_, std::nullopt);
    if (opened) {
        adopt(std::move(*opened), {});
        return true;
    }
    while (!documents_ || !(opened = documents_->next())) {
        close_input();
        if (next_input_ == inputs_.size()) return false;
        if (open_index(inputs_[next_input_++])) return true;
        open_documents(inputs_[next_input_ - 1].input);
        next_member_ = 0;
    }
    adopt(std::move(*opened), inputs_[next_input_ - 1]);
    return true;
}

void Feed::adopt(io::Document opened, const DealtInput& dealt) {
    const auto& [input, shard, end] = dealt;
    document_ = std::make_shared<OpenDocument>();
    const bool binary = opened.claim == io::Claim::binary;
    const formats::Decoder* decoder =
        (binary ? formats::find_binary_decoder : formats::find_decoder)(opened.claimed_head);
    if (binary) opened.source = decoder->frames(opened, encoding_);
    document_->share = Share{shard, opened.compression.empty() && !binary ? input.size : std::nullopt, next_member_++};
    document_->share.end_at(end);
    // UTF-16 has shown itself by now.
    const bool is_plain = opened.compression.empty() && opened.foreign.empty() && decoder == nullptr &&
                          encoding_.empty() && opened.stretches->take(0, 1).empty();
    if (is_plain && input.size > Ranges::least_bytes && input.path != "-" && input.from == 0) {
        ranges_ = std::make_shared<Ranges>(input);
        if (!ranges_->holds_pgn()) ranges_.reset();
    }
    document_->foreign = std::move(opened.foreign);
    document_->origin = {std::move(opened.name), input.path, std::move(opened.compression), input.from_folder};
    source_ = std::move(opened.source);
    stretches_ = std::move(opened.stretches);
    cut_finder_.set_pdn_name(document_->origin.named_pdn());
    if (document_->foreign.empty()) chunker_.emplace(*source_, cut_finder_, chunk_bytes_, decoder);
}

void Feed::close_input() {
    if (!documents_) return;
    consumed_before_ += inputs_[next_input_ - 1].input.size.value_or(documents_->consumed());
    passed_over_ += documents_->passed_over();
    documents_.reset();
}

}  // namespace movetext::pipeline

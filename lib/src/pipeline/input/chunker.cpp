#include "pipeline/input/chunker.hpp"

#include <algorithm>
#include <cstring>

#include "formats/format.hpp"
#include "io/error.hpp"
#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "syntax/comments.hpp"
#include "syntax/cuts.hpp"
#include "syntax/gaps.hpp"

namespace movetext::pipeline {
namespace {

constexpr std::size_t usual_game = 16 << 10;

/// Inside a record that cannot be read, the first thing that plainly opens another.
std::size_t find_fresh_start(std::string_view text, const formats::Decoder* decoder) {
    if (decoder != nullptr) return std::min(text.find(decoder->fresh_start), text.size());
    const std::size_t cut = syntax::find_cut(text, 0, text.size()).value_or(text.size());
    return std::min({cut, text.find("[Event \""), text.find("\n\n1."), text.find("\r\n\r\n1.")});
}

/// Why a document that ends with this text is incomplete; empty if it is not.
std::string_view damage_at_end(std::string_view text, const formats::Decoder& decoder) {
    for (formats::Extent game; game.span.end < text.size();) {
        game = decoder.next_game(text, game.span.end);
        if (game.cut) return "the file is cut short inside its last game";
    }
    return {};
}

}  // namespace

Chunk Chunker::next() {
    for (std::size_t wanted = chunk_bytes_ + look_ahead + usual_game;;) {
        const bool kept_up = fill(wanted, shown_);
        if (offset_ == 0) {
            decoder_ = given_decoder_ != nullptr ? given_decoder_ : formats::find_decoder(pending());
            first_byte_ = syntax::byte_at(pending(), syntax::skip_blanks(pending(), 0));
        }
        if (!kept_up) {
            shown_ = true;
            Chunk chunk = take(end_of_finished_games());
            chunk.waiting = true;
            return chunk;
        }
        const std::size_t most = Chunk{.decoder = decoder_}.most_bytes() + 2 * look_ahead;
        const bool full = pending().size() >= most;
        if (const auto cut = find_cut(full)) return take(*cut);
        if (exhausted_) return take(pending().size());
        if (full) return skip_oversized();
        wanted = std::min(most, 2 * pending().size() > most / 4 * 3 ? most : 2 * pending().size());
    }
}

bool Chunker::fill(std::size_t size, bool patient) {
    if (exhausted_ || end_ - begin_ >= size) return true;
    try {
        if (borrow(size)) return true;
        if (capacity_ - begin_ < size) {
            // Earlier chunks still look into the old storage, so it is left as it is.
            capacity_ = size + usual_game;
            std::shared_ptr<char[]> fresh{new char[capacity_]};
            if (end_ > begin_) std::memcpy(fresh.get(), storage_.get() + begin_, end_ - begin_);
            storage_ = std::move(fresh);
            end_ -= begin_;
            begin_ = 0;
        }
        for (; !exhausted_ && end_ - begin_ < size; patient = false) {
            if (!patient && !source_.ready(std::chrono::milliseconds{20})) return false;
            const std::size_t count = source_.read({storage_.get() + end_, capacity_ - end_});
            end_ += count;
            exhausted_ = count == 0;
            shown_ = false;
        }
    } catch (const io::Error& error) {
        damage_ = error.what();
        exhausted_ = true;
    }
    return true;
}

/// Goes on in the source's own blocks, where it lends them, and says whether `size` bytes are then pending.
bool Chunker::borrow(std::size_t size) {
    while (end_ - begin_ < size) {
        std::optional<io::Loan> loan = source_.lend(pending());
        if (!loan) return false;
        storage_ = std::move(loan->storage);
        begin_ = static_cast<std::size_t>(loan->bytes.data() - storage_.get());
        capacity_ = end_ = begin_ + loan->bytes.size();
    }
    return true;
}

std::optional<std::size_t> Chunker::find_cut(bool any_game_will_do) {
    const std::string_view text = pending();
    const std::size_t limit = exhausted_ ? text.size() : text.size() - look_ahead;
    const std::size_t wanted = wanted_size();
    if (limit <= wanted && !any_game_will_do) return std::nullopt;
    if (decoder_ == nullptr) {
        if (const auto cut = syntax::find_cut(text, wanted, std::min(limit, 2 * wanted + usual_game))) return cut;
    }

    std::optional<std::size_t> cut;
    reader::GameReader::Extent previous{.sure = true};
    while (!cut || *cut < wanted) {
        const text::Span record = decoder_ != nullptr ? decoder_->next_game(text, previous.end).span : text::Span{};
        const std::size_t begin = decoder_ != nullptr ? record.begin : syntax::read_gap(text, previous.end).next_game;
        if (begin >= limit && any_game_will_do && !cut) {
            // No game is too large here; only the text between games is long, and any line of it will do.
            const std::size_t line_end = text.rfind('\n', limit);
            if (line_end != std::string_view::npos && line_end > std::max(previous.end, limit / 2)) return line_end + 1;
        }
        if (begin >= limit) return any_game_will_do ? cut : std::nullopt;
        if (begin > 0 && (previous.sure || begin > previous.end)) cut = begin;
        previous = decoder_ != nullptr ? reader::GameReader::Extent{record.end, true} : reader_.skip(text, begin);
    }
    return cut;
}

/// A game takes some hundreds of bytes once it is read, however short its text, so short games get short chunks.
std::size_t Chunker::wanted_size() {
    const std::size_t most_games = std::max<std::size_t>(1000, chunk_bytes_ / 512);
    const std::string_view head = pending().substr(0, chunk_bytes_ / most_games);
    if (decoder_ != nullptr || head.empty()) return chunk_bytes_;
    const std::size_t first = syntax::read_gap(head, 0).next_game;
    const std::size_t end = first < head.size() ? reader_.skip(head, first).end : first;
    return end + 2 < head.size() ? end * most_games : chunk_bytes_;
}

/// A game is finished once its result's line is, unless a comment before it may yet be closed.
std::size_t Chunker::end_of_finished_games() {
    const bool has_lines = !Chunk{.decoder = decoder_}.is_binary();
    const std::string_view text = has_lines ? pending().substr(0, pending().find_last_of("\r\n") + 1) : pending();
    std::size_t finished = 0;
    for (std::size_t at = 0; decoder_ != nullptr;) {
        const formats::Extent record = decoder_->next_game(text, at);
        if (!record.complete && record.span.end == text.size()) return finished;
        finished = at = record.span.end;
    }
    const std::size_t last_brace = text.find_last_of("{}");
    const std::string_view settled =
        text.substr(0, last_brace < text.size() && text[last_brace] == '{' ? last_brace : text.size());
    for (std::size_t at = 0; (at = syntax::read_gap(text, at).next_game) < text.size();) {
        const auto [end, sure] = reader_.skip(text, at);
        if (sure && end < settled.size() && text::is_space(text[end])) finished = end;
        at = end;
    }
    return finished;
}

Chunk Chunker::take(std::size_t size) {
    Chunk chunk{.storage = storage_, .text = pending().substr(0, size), .offset = offset_, .decoder = decoder_};
    begin_ += size;
    chunk.ahead = end_ - begin_;
    if (const std::string_view kept = text::trim(chunk.text); !kept.empty()) last_byte_ = kept.back();
    offset_ += size;
    chunk.last = exhausted_ && begin_ == end_;
    if (chunk.last && damage_.empty() && decoder_ != nullptr)
        damage_ = decoder_->damage != nullptr ? decoder_->damage(first_byte_, last_byte_)
                                              : damage_at_end(chunk.text, *decoder_);
    if (chunk.last) chunk.damage = damage_;
    return chunk;
}

Chunk Chunker::skip_oversized() {
    constexpr std::size_t head_bytes = 4096;
    const std::shared_ptr<char[]> head{new char[head_bytes]};
    std::memcpy(head.get(), pending().data(), head_bytes);
    const std::uint64_t offset = offset_;

    text::Place reach;
    Chunk skipped;
    const auto skip = [&](std::size_t size) {
        reach = reach.then(text::PlaceFinder{pending()}.at(size));
        skipped = take(size);
    };
    for (skip(pending().size() - 2 * look_ahead);;) {
        while (!fill(4 * look_ahead, true)) continue;
        const std::size_t limit = exhausted_ ? pending().size() : pending().size() - look_ahead;
        const std::size_t start = find_fresh_start(pending(), decoder_);
        skip(std::min(start, limit));
        if (start <= limit) break;
    }
    skipped.storage = head;
    skipped.text = {head.get(), head_bytes};
    skipped.ahead = 0;
    skipped.offset = offset;
    skipped.oversized = reach;
    return skipped;
}

}  // namespace movetext::pipeline

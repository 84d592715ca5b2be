#include "io/encoding/text_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "io/encoding/converter.hpp"
#include "io/encoding/detector.hpp"
#include "io/encoding/wide.hpp"
#include "io/error.hpp"
#include "io/file/descriptor.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace movetext::io {
namespace {

/// The size of the ASCII at the start, a zero byte being none. Every byte of a clean file passes through here.
std::size_t plain_ascii(std::string_view bytes) {
    const auto odd = [](text::Block block) { return block < 1; };
    constexpr std::size_t stride = 8 * text::block_size;
    std::size_t at = 0;
    for (; at + stride <= bytes.size(); at += stride) {
        text::Block any{};
#pragma GCC unroll 8
        for (std::size_t i = 0; i < stride; i += text::block_size) any |= odd(text::load_block(&bytes[at + i]));
        if (text::lanes(any) != 0) break;
    }
    return text::find_first(bytes, at, odd);
}

/// Roughly where the game ends that `bytes` begin in: at a tag that follows no tag, or at wide text.
std::optional<std::size_t> end_of_game(std::string_view bytes, bool all) {
    constexpr std::size_t longest = 32 << 10;
    const std::string_view head = bytes.substr(0, longest);
    const auto is_clue = [](text::Block block) { return (block == '[') | (block == 0); };
    for (std::size_t at = 0; (at = text::find_first(head, at + 1, is_clue)) < head.size();) {
        const std::string_view before = head.substr(0, at);
        if (head[at] == 0) {
            if (at > 2 && (before.ends_with("\xFE\xFF") || before.ends_with("\xFF\xFE"))) return at - 2;
            return at > 3 && before.substr(at - 3).starts_with("\xFF\xFE") ? at - 3 : at;
        }
        if ((before.back() == '\n' || before.back() == '\r') && !text::trim(before).ends_with(']')) return at;
    }
    if (head.size() < longest) return all ? std::optional{head.size()} : std::nullopt;
    // Bytes below '0' are part of no longer character, in any encoding.
    const auto last = std::find_if(head.rbegin(), head.rend(), [](char c) { return c >= 0 && c < '0'; });
    return last == head.rend() ? longest : static_cast<std::size_t>(head.rend() - last);
}

class TextSource final : public Source {
public:
    TextSource(std::unique_ptr<Source> source, Stretch first, bool detects, std::shared_ptr<Decoding> decoding)
        : source_{std::move(source)}, decoding_{std::move(decoding)}, detects_{detects} {
        enter(std::move(first));
        if (!stretch_.encoding.empty()) converter();
    }

    std::size_t read(std::span<char> buffer) override {
        if (buffer.empty()) return 0;
        if (is_idle()) {
            const std::string_view bytes{buffer.data(), source_->read(buffer)};
            const std::size_t size = pass_unchanged(bytes, false);
            held_ = store_ = bytes.substr(size);
            ended_ = bytes.empty();
            if (size > 0) return size;
        }
        prepare(forever);
        if (given_ == text_.size() && !damage_.empty()) throw Error{damage_};
        const std::size_t size = text_.copy(buffer.data(), buffer.size(), given_);
        given_ += size;
        return size;
    }

    bool ready(std::chrono::milliseconds patience) override {
        return is_idle() ? source_->ready(patience) : prepare(patience);
    }

private:
    bool judges_games() const { return detects_ && !wide_; }
    bool is_idle() const { return judges_games() && !ended_ && held_.empty() && given_ == text_.size(); }

    /// Makes text to give, unless the stream has ended; false if none came in time.
    bool prepare(std::chrono::milliseconds patience) {
        if (given_ < text_.size()) return true;
        text_.clear();
        given_ = 0;
        constexpr std::chrono::milliseconds pause{20};
        while (text_.empty() && !ended_) {
            if (decode_some(held_, false)) continue;
            if (!source_->ready(patience == forever ? pause : patience)) {
                // A slow pipe must not hold back the lines that have come.
                if (decode_some(judges_games() ? held_.substr(0, held_.find_last_of("\r\n") + 1) : held_, true))
                    continue;
                if (patience != forever) return false;
            }
            gather();
        }
        if (ended_ && text_.empty()) finish();
        return true;
    }

    void gather() {
        const std::size_t kept = held_.size();
        store_.erase(0, store_.size() - kept);
        store_.resize(kept + Detector::window_bytes);
        std::size_t size = 0;
        try {
            size = source_->read(std::span{store_}.subspan(kept));
        } catch (const Error& error) {
            damage_ = error.what();
        }
        store_.resize(kept + size);
        held_ = store_;
        ended_ = size == 0;
    }

    void finish() {
        while (decode_some(held_, true)) continue;
        if (!stretch_.encoding.empty()) converter().flush(text_);
        if (!held_.empty() && damage_.empty())
            damage_ = fmt::format("the {} text is truncated after byte {}", stretch_.encoding, used_ + held_.size());
        held_ = {};
    }

    /// Uses up some of `bytes`, which open what is held; false if it has to see more. `all` says that no more will
    /// come.
    bool decode_some(std::string_view bytes, bool all) {
        const std::uint64_t used_before = used_;
        const bool was_wide = wide_;
        if (bytes.empty()) return false;
        judges_games() ? decode_games(bytes, all) : decode_run(bytes, all);
        held_.remove_prefix(used_ - used_before);
        return used_ > used_before || wide_ != was_wide;
    }

    void decode_run(std::string_view bytes, bool all) {
        if (!detects_) return convert(bytes, false);
        const std::size_t limit = all ? bytes.size() : bytes.size() - std::min(bytes.size(), wide_evidence);
        const auto end = end_of_wide(bytes, stretch_.encoding, limit);
        convert(bytes.substr(0, end.value_or(limit)), end.has_value());
        if (!end) return;
        recent_ = "\n";
        enter({});
    }

    void decode_games(std::string_view bytes, bool all) {
        if (const std::size_t size = pass_unchanged(bytes, all)) {
            text_ += bytes.substr(0, size);
        } else if (const auto part = next_part(bytes, all); part && part->size == 0) {
            used_ += part->stretch.mark.size();
            enter(part->stretch);
        } else if (part) {
            convert_game(bytes.substr(0, part->size), part->stretch);
        }
    }

    struct Part {
        std::size_t size = 0;  ///< 0 where wide text begins
        Stretch stretch;
    };

    /// What opens `bytes`, the first of which is no ASCII. Nothing if more must be seen.
    std::optional<Part> next_part(std::string_view bytes, bool all) {
        if (bytes[0] == 0 || bytes[0] == '\xFE' || bytes[0] == '\xFF') {
            if (!all && bytes.size() < wide_evidence) return std::nullopt;
            if (const auto wide = wide_sequel(bytes, recent_.back()))
                return Part{0, {.encoding = std::string{wide->encoding}, .mark = wide->mark}};
            if (bytes[0] == 0) return Part{.size = std::max<std::size_t>(count_zeros(bytes), 3) - 2};
        }
        const auto size = end_of_game(bytes, all);
        const auto verdict = size ? detector_.judge({recent_, bytes, *size, used_, all}) : std::nullopt;
        if (!size || !verdict) return std::nullopt;
        return Part{*size, {.encoding = std::string{verdict->encoding}, .guessed = verdict->guessed}};
    }

    static std::size_t count_zeros(std::string_view bytes) {
        return std::min(bytes.find_first_not_of('\0'), bytes.size());
    }

    /// How many of the bytes are their own text.
    std::size_t pass_unchanged(std::string_view bytes, bool all) {
        std::string_view rest = bytes;
        const auto pass = [&](std::size_t size) {
            remember(rest.substr(0, size));
            rest.remove_prefix(size);
            used_ += size;
            made_ += size;
        };
        for (pass(plain_ascii(rest)); !rest.empty(); pass(plain_ascii(rest))) {
            const auto part = next_part(rest, all);
            if (!part || !part->stretch.encoding.empty()) break;
            enter(part->stretch);
            pass(part->size);
        }
        return bytes.size() - rest.size();
    }

    /// A program may have added lines in UTF-8 to a game in another encoding.
    void convert_game(std::string_view game, const Stretch& stretch) {
        remember(game);
        while (!game.empty()) {
            const std::string_view line = game.substr(0, std::min(game.find('\n'), game.size() - 1) + 1);
            game.remove_prefix(line.size());
            const bool ascii = text::is_ascii(line);
            const bool utf8 =
                !ascii && is_plainly_utf8(line) && stretch.encoding != "CP866" && stretch.encoding != western;
            if (!ascii) enter(utf8 ? Stretch{} : stretch);
            if (ascii || utf8) {
                text_ += line;
                used_ += line.size();
                made_ += line.size();
            } else {
                convert(line, true);
            }
        }
    }

    /// One bad byte in a comment must not cost the games after it. Unless the bytes are `whole`, an unfinished
    /// character at their end is left for later.
    void convert(std::string_view bytes, bool whole) {
        while (!bytes.empty()) {
            const std::size_t size_before = text_.size();
            const auto [used, impossible] = converter().convert(bytes, text_);
            bytes.remove_prefix(used);
            used_ += used;
            made_ += text_.size() - size_before;
            if (bytes.empty() || (!impossible && !whole)) return;
            decoding_->add(Loss{made_, stretch_.encoding});
            const std::size_t unit =
                std::clamp<std::size_t>(byte_order_mark(stretch_.encoding).size(), 1, bytes.size());
            text_ += lost_character;
            bytes.remove_prefix(unit);
            used_ += unit;
            made_ += lost_character.size();
        }
    }

    void remember(std::string_view bytes) {
        constexpr std::size_t few = 6;
        recent_ += bytes.substr(bytes.size() - std::min(bytes.size(), few));
        recent_.erase(0, recent_.size() - std::min(recent_.size(), few));
    }

    void enter(Stretch stretch) {
        if (stretch.encoding == stretch_.encoding && stretch.guessed == stretch_.guessed) return;
        stretch.offset = made_;
        wide_ = !byte_order_mark(stretch.encoding).empty();
        stretch_ = std::move(stretch);
        decoding_->add(stretch_);
    }

    Converter& converter() {
        return converters_.try_emplace(stretch_.encoding, stretch_.encoding, "UTF-8").first->second;
    }

    std::unique_ptr<Source> source_;
    std::shared_ptr<Decoding> decoding_;
    bool detects_;
    Detector detector_;
    std::map<std::string, Converter> converters_;
    Stretch stretch_;
    bool wide_ = false;

    std::string store_;
    std::string_view held_;  // the end of the store, which is yet to be decoded
    std::string text_;
    std::size_t given_ = 0;
    std::uint64_t used_ = 0;     // bytes of the source that have become text
    std::uint64_t made_ = 0;     // bytes of text
    std::string recent_ = "\n";  // the last few narrow bytes that were used
    bool ended_ = false;
    std::string damage_;  // held back until the text before it has been given
};

}  // namespace

std::unique_ptr<Source> decoding_source(std::unique_ptr<Source> source, Stretch whole,
                                        std::shared_ptr<Decoding> decoding) {
    return std::make_unique<TextSource>(std::move(source), std::move(whole), false, std::move(decoding));
}

std::unique_ptr<Source> detecting_source(std::unique_ptr<Source> source, Stretch first,
                                         std::shared_ptr<Decoding> decoding) {
    return std::make_unique<TextSource>(std::move(source), std::move(first), true, std::move(decoding));
}

}  // namespace movetext::io

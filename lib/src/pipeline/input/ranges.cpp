#include "pipeline/input/ranges.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "formats/format.hpp"
#include "io/error.hpp"
#include "syntax/cuts.hpp"
#include "text/scan.hpp"
#include "text/unicode.hpp"

namespace movetext::pipeline {
namespace {

constexpr std::size_t longest_step = 512 << 10;
constexpr std::size_t longest_search = 16 << 10;
constexpr std::size_t short_search = 8 << 10;
constexpr std::size_t short_look_ahead = look_ahead - syntax::brace_reach;

/// In Shift-JIS, GBK and Big5, a `{` may be the second byte of a character. Dropping one can only forbid a cut.
void drop_doubtful_openers(std::string& bytes) {
    if (text::is_utf8(bytes)) return;
    for (std::size_t at = 0; (at = bytes.find('{', at + 1)) != std::string::npos;) {
        if ((bytes[at - 1] & 0x80) != 0) bytes[at] = ' ';
    }
}

}  // namespace

Ranges::Ranges(io::Input input)
    : input_{std::move(input)}, file_{std::make_shared<io::File>(input_)}, step_{longest_step / 4} {}

bool Ranges::holds_pgn() {
    window_.resize(look_ahead);
    return file_->read_at(0, window_) && formats::find_decoder(window_) == nullptr;
}

std::optional<Chunk> Ranges::next() {
    constexpr int most_looks = 64;
    for (int look = 0; look < most_looks; ++look) {
        const std::uint64_t from = offset_ + step_ + static_cast<std::uint64_t>(look) * longest_search;
        if (from + 2 * (longest_search + look_ahead) > input_.size) break;
        // The grammar looks no further than the next brace. Where those are common, a short window is tried first.
        for (bool reads_all = !has_braces_;; reads_all = true) {
            const std::size_t search = reads_all ? longest_search : short_search;
            window_.resize(search + (reads_all ? look_ahead : short_look_ahead));
            if (!file_->read_at(from, window_)) return std::nullopt;
            drop_doubtful_openers(window_);
            // The window may begin within a line, which shows nothing.
            const std::size_t line = std::min(window_.find('\n'), search);
            const auto first = syntax::find_cut(std::string_view{window_}.substr(line), 0, search - line);
            has_braces_ =
                first && std::string_view{window_}.substr(0, search).find('{', line + *first) != std::string::npos;
            if (first && (reads_all || has_braces_)) return cut_at(from, line + *first);
            if (reads_all) break;
        }
    }
    return std::nullopt;
}

Chunk Ranges::cut_at(std::uint64_t window_offset, std::size_t cut) {
    // A game takes some hundreds of bytes once it is read, however short its text, so short games get short chunks.
    constexpr std::size_t most_games = 2000;
    const std::size_t game = std::min(window_.find("\n[Event ", cut), longest_search) - cut;
    step_ = std::clamp(game * most_games, longest_search, longest_step);
    const std::uint64_t begin = std::exchange(offset_, window_offset + cut);
    // No brace after a cut closes a comment from before it, so the chunk need only see the line of the tag.
    return {.ahead = text::find_line_end(window_, cut) - cut + short_look_ahead,
            .offset = begin,
            .ranges = shared_from_this(),
            .range_end = offset_};
}

std::unique_ptr<io::Source> Ranges::rest(std::shared_ptr<io::Stretches> stretches) {
    file_->seek(static_cast<std::int64_t>(offset_), SEEK_SET);
    return io::text_source(io::shared_source(file_), "", false, std::move(stretches),
                           [self = shared_from_this()] { return self->encoding(); });
}

void Ranges::read(Chunk& chunk, std::string& bytes) {
    const std::size_t unread = chunk.range_end - chunk.offset;
    bytes.resize(unread + chunk.ahead);
    if (!file_->read_at(chunk.offset, bytes)) {
        chunk.ahead = 0;
        chunk.damage = "another program has shortened it, or it cannot be read";
        return;
    }
    chunk.text = std::string_view{bytes}.substr(0, unread);
    const std::size_t accent = text::ascii_prefix(chunk.text);
    if (accent == unread) return;
    chunk.stretches = {{accent}};
    if (text::is_utf8(chunk.text.substr(accent))) return;
    const auto stretches = std::make_shared<io::Stretches>();
    try {
        const auto source = io::text_source(io::memory_source(std::string{chunk.text}), "", false, stretches,
                                            [&] { return encoding(); });
        std::string text;
        text.reserve(bytes.size() + bytes.size() / 4);
        source->read_onto(text, SIZE_MAX);
        const std::size_t size = text.size();
        bytes = std::move(text.append(bytes, unread));
        chunk.text = std::string_view{bytes}.substr(0, size);
        chunk.stretches = stretches->take(0, size);
    } catch (const io::Error& error) {
        chunk.damage = error.what();
    }
}

/// The one that reading the file from its start would find.
io::EncodingSample::Verdict Ranges::encoding() {
    std::call_once(detected_, [&] {
        const auto stretches = std::make_shared<io::Stretches>();
        const auto source =
            io::text_source(io::shared_source(std::make_shared<io::File>(input_)), "", false, stretches);
        std::string block(256 << 10, 0);
        encoding_ = {std::string{io::western}};
        for (std::uint64_t offset = 0, size = 0; (size = source->read(block)) > 0; offset += size) {
            for (const io::Stretch& stretch : stretches->take(offset, size)) {
                if (stretch.encoding.empty() || stretch.encoding.starts_with("UTF")) continue;
                encoding_ = {stretch.encoding, stretch.guessed};
                return;
            }
        }
    });
    return encoding_;
}

}  // namespace movetext::pipeline

#include "pipeline/input/ranges.hpp"

#include <algorithm>
#include <cstdio>

#include "io/error.hpp"
#include "syntax/cuts.hpp"
#include "text/unicode.hpp"

namespace movetext::pipeline {
namespace {

constexpr std::size_t longest_step = 512 << 10;
constexpr std::size_t longest_search = 16 << 10;

}  // namespace

Ranges::Ranges(io::Input input, std::uint64_t offset)
    : input_{std::move(input)}, file_{std::make_shared<io::File>(input_)}, offset_{offset} {}

std::optional<Chunk> Ranges::next() {
    // A game takes some hundreds of bytes once it is read, however short its text, so short games get short chunks.
    constexpr std::size_t most_games = 2000;
    constexpr int most_looks = 64;
    window_.resize(longest_search + look_ahead);
    for (int look = 0; look < most_looks; ++look) {
        const std::uint64_t from = offset_ + step_ + static_cast<std::uint64_t>(look) * longest_search;
        file_->seek(static_cast<std::int64_t>(from), SEEK_SET);
        if (from + 2 * window_.size() > input_.size || file_->read(window_) < window_.size()) break;
        // The window may begin within a line, which shows nothing.
        const std::size_t line = std::min(window_.find('\n'), longest_search);
        const auto first = syntax::find_cut(std::string_view{window_}.substr(line), 0, longest_search - line);
        if (!first) continue;
        const std::uint64_t cut = from + line + *first;
        const std::size_t game = std::min(window_.find("\n[Event ", line + *first), longest_search) - line - *first;
        step_ = std::clamp(game * most_games, longest_search, longest_step);
        Chunk chunk{.offset = offset_, .ranges = shared_from_this(), .unread = cut - offset_};
        offset_ = cut;
        return chunk;
    }
    return std::nullopt;
}

std::unique_ptr<io::Source> Ranges::rest(std::shared_ptr<io::Stretches> stretches) {
    file_->seek(static_cast<std::int64_t>(offset_), SEEK_SET);
    return io::text_source(io::shared_source(file_), "", false, std::move(stretches),
                           [self = shared_from_this()] { return self->encoding(); });
}

void Ranges::read(Chunk& chunk, std::string& bytes) {
    bytes.resize(chunk.unread + look_ahead);
    if (!file_->read_at(chunk.offset, bytes)) {
        chunk.damage = "another program has shortened it, or it cannot be read";
        return;
    }
    chunk.text = std::string_view{bytes}.substr(0, chunk.unread);
    chunk.ahead = look_ahead;
    if (text::is_utf8(chunk.text)) return;
    const auto stretches = std::make_shared<io::Stretches>();
    try {
        const auto source = io::text_source(io::memory_source(std::string{chunk.text}), "", false, stretches,
                                            [&] { return encoding(); });
        std::string text;
        source->read_onto(text, SIZE_MAX);
        bytes.replace(0, chunk.unread, text);
        chunk.text = std::string_view{bytes}.substr(0, text.size());
        chunk.stretches = stretches->take(0, text.size());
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

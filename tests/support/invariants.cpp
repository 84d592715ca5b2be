#include "support/invariants.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/format.hpp"
#include "formats/pgn/writer.hpp"
#include "support/positions.hpp"
#include "support/reading.hpp"
#include "syntax/gaps.hpp"
#include "text/unicode.hpp"

namespace movetext::test {
namespace {

/// A pipe whose writer pauses after every few bytes.
class Drip final : public io::Source {
public:
    Drip(std::string_view bytes, std::size_t size) : rest_{bytes}, size_{size} {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count =
            rest_.copy(buffer.data(), size_ == 0 ? buffer.size() : std::min(size_, buffer.size()));
        rest_.remove_prefix(count);
        return count;
    }
    bool ready(std::chrono::milliseconds /*patience*/) override { return size_ == 0; }

private:
    std::string_view rest_;
    std::size_t size_;
};

std::string lines_for(const std::vector<record::Finding>& findings) {
    std::string lines;
    for (const record::Finding& finding : findings) {
        lines += fmt::format("  {}:{} {} {}\n", finding.line, finding.column, finding.token, finding.message);
    }
    return lines;
}

std::string verdicts(const pipeline::Contents& contents) {
    std::string lines;
    for (const record::Game& game : contents.games) {
        lines += fmt::format("game {} at line {}, {} bytes: {} {} {}\n{}", game.number, game.line, game.source.size(),
                             game.valid, game.plies, game.result, lines_for(game.findings));
    }
    return lines;
}

std::string extents(const pipeline::Contents& contents) {
    std::string lines;
    for (const record::Game& game : contents.games) lines += fmt::format("{}+{}\n", game.line, game.source.size());
    return lines;
}

std::string skipped_ends(std::string_view text, const reader::ReadOptions& options) {
    reader::GameReader reader{catalog(), options};
    std::string ends;
    for (std::size_t at = 0; (at = syntax::read_gap(text, at).next_game) < text.size();)
        ends += fmt::format("{}\n", at = reader.skip(text, at).end);
    return ends;
}

std::string difference(std::string_view what, const std::string& first, const std::string& second) {
    return first == second ? "" : fmt::format("{}:\n{}\n-- against --\n{}\n", what, first, second);
}

std::string outcome(const pipeline::Contents& contents) {
    std::string lines;
    for (const record::Game& game : contents.games) {
        lines +=
            fmt::format("{} {} {} {}\n", game.valid, game.plies, fen_of(game), game.variant ? game.variant->name : "");
    }
    return lines;
}

std::string compare_written(const record::Game& game, std::string_view format) {
    const std::string first = written(game, format);
    const pipeline::Contents back = read_all(first);
    std::string again;
    for (const record::Game& copy : back.games) again += written(copy, format);
    const std::string wanted = fmt::format("true {} {} {}\n", game.plies, fen_of(game), game.variant->name);
    return difference("written twice", first, again) + difference("read back from\n" + first, wanted, outcome(back));
}

std::string compare_json(const record::Game& game) {
    const std::string json = written(game, "jsonl");
    if (!text::is_utf8(json)) return "not UTF-8: " + json;
    const pipeline::Contents back = read_all(json);
    if (back.games.size() != 1) return "not one game: " + json;
    if (!game.valid) return difference("raw", text::as_utf8(game.source), std::string{back.games[0].source});
    return difference("through " + json, written(game, "pgn"), as_pgn(back));
}

}  // namespace

std::string compare_paths(const std::string& text) {
    const pipeline::Contents quick = read_all(text);
    const pipeline::Contents full = read_all(text, {.short_cuts = false});
    std::string fault = difference("short cuts", as_jsonl(quick), as_jsonl(full));
    if (formats::find_decoder(text) != nullptr) return fault;
    const pipeline::Contents skipped = read_all(text, {.wanted = [](const record::Game&) { return false; }});
    fault += difference("skimming", skipped_ends(text, {}), skipped_ends(text, {.short_cuts = false}));
    return fault + compare_counted(text) + difference("skipping", extents(skipped), extents(quick));
}

std::string compare_counted(std::string_view text) {
    const auto late_games = [&](const reader::ReadOptions& options) {
        pipeline::ChunkReader reader{catalog(), options};
        pipeline::Contents contents;
        reader.read({.text = text}, {{7, 8}, text.size()}, false, contents);
        return fmt::format("{} games\n{}", contents.game_count, verdicts(contents));
    };
    return difference("counting", late_games({.suggest = false}), late_games({.suggest = false, .short_cuts = false}));
}

std::string compare_chunked(const std::string& text, std::size_t chunk_bytes, std::size_t drip) {
    const reader::ReadOptions options{.style = true, .suggest = false};
    const pipeline::Contents whole = read_all(text, options);

    Drip source{text, drip};
    reader::GameReader cut_finder{catalog(), options};
    pipeline::Chunker chunker{source, cut_finder, chunk_bytes};
    pipeline::ChunkReader reader{catalog(), options};
    pipeline::Contents contents;
    std::string games;
    std::string remarks;
    text::Place place;
    std::uint64_t count = 0;
    for (pipeline::Chunk chunk; !chunk.last;) {
        chunk = chunker.next();
        reader.read(chunk, {}, false, contents);
        contents.place(place, count);
        place = place.then(contents.reach);
        count += contents.game_count;
        games += verdicts(contents);
        remarks += lines_for(contents.remarks);
    }
    return difference(fmt::format("chunks of {}, drips of {}", chunk_bytes, drip),
                      verdicts(whole) + lines_for(whole.remarks), games + remarks);
}

std::string compare_joined(const std::string& text) {
    pipeline::Contents contents = read_all(text, {.suggest = false});
    std::erase_if(contents.games, [](const record::Game& game) { return game.oversized; });
    std::reverse(contents.games.begin(), contents.games.end());
    std::string joined;
    record::Walker walker;
    for (const record::Game& game : contents.games) formats::write_source(game, walker, joined);
    return difference("joined as\n" + joined, outcome(contents), outcome(read_all(joined, {.suggest = false})));
}

std::string compare_round_trips(const std::string& text) {
    std::string fault;
    const pipeline::Contents contents = read_all(text);
    for (const record::Game& game : contents.games) {
        if (game.oversized) continue;
        fault += compare_json(game);
        if (game.valid) fault += compare_written(game, "pgn") + compare_written(game, "pdn");
    }
    return fault;
}

}  // namespace movetext::test

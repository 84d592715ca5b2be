#include "pipeline/chunk_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/json/reader.hpp"
#include "formats/json/records.hpp"
#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "syntax/gaps.hpp"
#include "text/scan.hpp"

namespace movetext::pipeline {
namespace {

record::Game& add_game(Contents& contents, std::size_t offset) {
    contents.offsets.push_back(offset);
    record::Game& game = contents.games.emplace_back();
    game.number = contents.game_count;
    return game;
}

void invalidate(record::Game& game, record::Code code, std::size_t at, std::string message) {
    game.valid = false;
    game.oversized |= code == record::Code::limit_exceeded;
    game.findings.push_back({.code = code, .span = {at, at}, .message = std::move(message)});
}

/// `end` is where the game's record ends in the chunk.
void report_loss(const Chunk& chunk, std::size_t end, record::Game& game) {
    if (!chunk.loss || !chunk.lost_bytes_in(game.source, end)) return;
    const std::size_t at = game.source.find(io::lost_character);
    const auto later = std::find_if(game.findings.begin(), game.findings.end(),
                                    [&](const record::Finding& finding) { return finding.span.begin > at; });
    game.findings.insert(later, {.code = record::Code::lost_character,
                                 .span = {at, at + io::lost_character.size()},
                                 .message = fmt::format("the bytes here mean nothing in {}, and were read as U+FFFD",
                                                        chunk.loss->encoding),
                                 .token = std::string{io::lost_character}});
}

record::Finding remark_on(const syntax::Gap& gap, std::string_view text) {
    const std::string_view stray = gap.stray.in(text);
    const std::string_view first_line = stray.substr(0, text::find_line_end(stray, 0));
    return {.code = gap.holds_moves ? record::Code::skipped_moves : record::Code::skipped_text,
            .span = {gap.stray.begin, gap.stray.begin + first_line.size()},
            .message = gap.holds_moves
                           ? "this text belongs to no game and was passed over, though some of it looks like moves"
                           : "this text belongs to no game and was passed over",
            .token = reader::excerpt(first_line)};
}

}  // namespace

Contents ChunkReader::read(const Chunk& chunk, const Share& share, bool pdn_name) {
    Contents contents{.has_text = syntax::skip_blanks(chunk.text, 0) < chunk.text.size()};
    if (chunk.oversized) {
        contents.reach = *chunk.oversized;
        contents.game_count = 1;
        if (!share.holds(chunk.offset)) return contents;
        record::Game& game = add_game(contents, 0);
        game.source = chunk.text;
        invalidate(game, record::Code::limit_exceeded, 0,
                   fmt::format("the game has more than {} bytes",
                               chunk.json ? record::limits::json_bytes : record::limits::game_bytes));
        return contents;
    }
    contents.games.reserve(std::min(last_count_ + last_count_ / 4, chunk.text.size() / 128) + 1);
    reader_.set_pdn_name(pdn_name);
    chunk.json ? read_json(chunk, share, contents) : read_pgn(chunk, share, contents);
    last_count_ = contents.games.size();
    contents.reach = text::PlaceFinder{chunk.text}.at(chunk.text.size());
    return contents;
}

void ChunkReader::read_pgn(const Chunk& chunk, const Share& share, Contents& contents) {
    const std::string_view text = chunk.with_ahead();
    for (std::size_t at = 0; at < chunk.text.size();) {
        const syntax::Gap gap = syntax::read_gap(text, at);
        if (gap.stray.size() > 0 && gap.stray.begin < chunk.text.size() &&
            share.holds(chunk.offset + gap.stray.begin)) {
            ++contents.stray_texts;
            if (gap.holds_moves || options_.style) contents.remarks.push_back(remark_on(gap, chunk.text));
        }
        at = gap.next_game;
        if (at >= chunk.text.size()) return;
        ++contents.game_count;
        if (!share.holds(chunk.offset + at)) {
            at = reader_.skip(text, at).end;
            continue;
        }
        record::Game& game = add_game(contents, at);
        reader_.read(text, at, game);
        at += game.source.size();
        report_loss(chunk, at, game);
        if (!chunk.damage.empty() && !game.closed && game.replayed && syntax::skip_blanks(text, at) == text.size()) {
            std::erase_if(game.findings, [](const record::Finding& f) { return f.code == record::Code::cut_off; });
            invalidate(game, record::Code::damaged_input, game.source.size(), "the input breaks off inside this game");
        }
    }
}

void ChunkReader::read_json(const Chunk& chunk, const Share& share, Contents& contents) {
    for (std::size_t at = 0;;) {
        const formats::JsonRecord record = formats::next_json_record(chunk.with_ahead(), at);
        if (record.span.begin >= chunk.text.size()) return;
        at = record.span.end;
        ++contents.game_count;
        if (!share.holds(chunk.offset + record.span.begin)) continue;
        record::Game& game = add_game(contents, record.span.begin);
        game.source = record.span.in(chunk.with_ahead());
        if (record.depth > record::limits::json_depth) {
            invalidate(game, record::Code::limit_exceeded, 0,
                       fmt::format("the JSON is nested more than {} deep", record::limits::json_depth));
        } else if (record.most_keys > record::limits::json_keys) {
            invalidate(game, record::Code::limit_exceeded, 0,
                       fmt::format("a JSON object has more than {} keys", record::limits::json_keys));
        } else {
            read_json_record(game.source, contents, game);
            report_loss(chunk, at, game);
        }
    }
}

void ChunkReader::read_json_record(std::string_view record, Contents& contents, record::Game& game) {
    auto turned = formats::read_json_game(record, catalog_);
    if (!turned)
        return invalidate(game, record::Code::bad_json, 0, "this JSON record cannot be read: " + turned.error());
    const std::string& pgn = contents.sources.emplace_front(std::move(turned->pgn));
    if (turned->unreadable) {
        game.source = pgn;
        return invalidate(game, record::Code::bad_json, 0, "this record holds JSON that could not be read");
    }
    const std::size_t begin = syntax::skip_blanks(pgn, 0);
    reader_.read(pgn, begin, game, turned->variant);
    if (syntax::skip_blanks(pgn, begin + game.source.size()) == pgn.size()) return;
    invalidate(game, record::Code::bad_json, game.source.size(), "this JSON record holds more than one game");
    game.source = pgn;
}

void place_contents(const Chunk& chunk, text::Place start, std::uint64_t games_before, bool every_line,
                    Contents& contents) {
    const auto place = [](record::Finding& finding, text::Place at) {
        finding.line = at.line;
        finding.column = at.column;
    };
    text::PlaceFinder finder{chunk.text, start};
    for (std::size_t i = 0; i < contents.games.size(); ++i) {
        record::Game& game = contents.games[i];
        game.number += games_before;
        if (!every_line && !chunk.json && game.findings.empty()) continue;
        game.line = finder.at(contents.offsets[i]).line;
        // A JSON game's findings lie in PGN that the file does not hold, so they all point at its record.
        for (record::Finding& finding : game.findings) {
            place(finding, finder.at(contents.offsets[i] + (chunk.json ? 0 : finding.span.begin)));
        }
    }
    text::PlaceFinder remark_finder{chunk.text, start};
    for (record::Finding& remark : contents.remarks) place(remark, remark_finder.at(remark.span.begin));
}

}  // namespace movetext::pipeline

#include "pipeline/reading/decoded_reader.hpp"

#include <algorithm>

#include "formats/binary/frames.hpp"
#include "formats/pgn/writer.hpp"
#include "reader/report.hpp"

namespace movetext::pipeline {
namespace {

void remark_on_other_games(const Chunk& chunk, text::Span part, const Share& share, Contents& contents) {
    if (chunk.decoder->find_other_games == nullptr || part.begin >= chunk.text.size()) return;
    const text::Span found = chunk.decoder->find_other_games(chunk.text.substr(part.begin, part.size()));
    const text::Span line{part.begin + found.begin, part.begin + found.end};
    if (line.size() == 0 || !share.holds(chunk.offset + line.begin)) return;
    ++contents.stray_texts;
    contents.remarks.push_back({.code = record::Code::skipped_much,
                                .span = line,
                                .message = "this text was passed over, though it looks like games in another format",
                                .token = reader::excerpt(line.in(chunk.text))});
}

}  // namespace

DecodedReader::DecodedReader(const games::Catalog& catalog, reader::ReadOptions options, bool in_full)
    : options_{std::move(options)}, reader_{catalog, options_}, decoding_{catalog} {
    if (in_full) options_.wanted = nullptr;
}

void DecodedReader::read(const Chunk& chunk, const Share& share, Contents& contents) {
    const std::string encoding = chunk.stretches.empty() ? "" : chunk.stretches.back().encoding;
    for (std::size_t at = 0;;) {
        const text::Span span = chunk.decoder->next_game(chunk.with_ahead(), at).span;
        remark_on_other_games(chunk, {at, span.begin}, share, contents);
        if (span.begin >= chunk.text.size()) break;
        remark_on_other_games(chunk, span, share, contents);
        at = span.end;
        const bool ours = share.holds(chunk.offset + span.begin);
        if (auto remark = chunk.is_binary() ? formats::remark_in(span.in(chunk.text)) : std::nullopt) {
            remark->span = {span.begin, span.begin};
            if (ours) contents.remarks.push_back(std::move(*remark));
            continue;
        }
        ++contents.game_count;
        if (!ours) continue;
        if (contents.transcripts.size() == contents.games_added) contents.transcripts.emplace_back();
        formats::Transcript& transcript = contents.transcripts[contents.games_added];
        decoding_.transcribe(*chunk.decoder, span.in(chunk.with_ahead()), encoding, transcript);
        record::Game& game = contents.add_game();
        game.coded_moves = !chunk.decoder->spells_moves;
        if (!chunk.is_binary()) game.original = span.in(chunk.with_ahead());
        transcript.prepare(game);
        transcript.is_refused() ? screen_.pass_over() : screen_.read(transcript.pgn(), game);
        if (screen_.is_full()) screen_.finish(contents.added_games());
    }
    screen_.finish(contents.added_games());
    for (std::size_t index = 0; index < contents.games_added; ++index)
        contents.transcripts[index].conclude(contents.games[index]);
}

void DecodedReader::export_games(Contents& contents) {
    std::vector<std::size_t> starts;
    contents.exported.clear();
    for (const record::Game& game : contents.games) {
        starts.push_back(contents.exported.size());
        if (!game.oversized) formats::write_source(game, walker_, contents.exported);
    }
    contents.text = contents.exported;
    for (std::size_t index = 0; index < starts.size(); ++index) {
        record::Game& game = contents.games[index];
        if (game.oversized) {
            game.source = contents.text.substr(starts[index], 0);
            continue;
        }
        record::Game exported;
        static_cast<record::Provenance&>(exported) = game;
        exported.coded_moves |= game.valid;
        reader_.read(contents.text.substr(starts[index]), exported);
        for (record::Finding& finding : game.findings) {
            const auto again = std::ranges::find(exported.findings, finding.code, &record::Finding::code);
            if (game.valid) finding.span = again == exported.findings.end() ? text::Span{} : again->span;
        }
        exported.findings = std::move(game.findings);
        exported.valid &= game.valid;
        game = std::move(exported);
    }
}

}  // namespace movetext::pipeline

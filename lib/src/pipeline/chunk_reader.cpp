#include "pipeline/chunk_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/binary/frames.hpp"
#include "io/encoding/code_pages.hpp"
#include "pipeline/index/file.hpp"
#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "syntax/gaps.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::pipeline {
namespace {

void insert_finding(record::Game& game, record::Code code, std::size_t at, std::string message) {
    const auto later = std::find_if(game.findings.begin(), game.findings.end(),
                                    [&](const record::Finding& finding) { return finding.span.begin > at; });
    const text::Span span{at, at + text::first_character(game.source.substr(at)).size};
    game.findings.insert(
        later,
        {.code = code, .span = span, .message = std::move(message), .token = text::as_utf8(span.in(game.source))});
}

/// Points at the first character of the game that depends on a guess.
void report_guess(const Chunk& chunk, text::Span place, record::Game& game) {
    const std::vector<io::Stretch>& stretches = chunk.stretches;
    auto stretch = std::ranges::upper_bound(stretches, place.begin, {}, &io::Stretch::offset);
    for (stretch -= stretch == stretches.begin() ? 0 : 1; stretch != stretches.end() && stretch->offset < place.end;
         ++stretch) {
        if (!stretch->guessed) continue;
        const std::size_t begin = std::max<std::size_t>(stretch->offset, place.begin) - place.begin;
        const std::size_t at = text::find_first(game.source, begin, [](text::Block block) { return block; });
        const bool ends_first = stretch + 1 != stretches.end() && stretch[1].offset <= place.begin + at;
        if (at == game.source.size() || ends_first) continue;
        return insert_finding(game, record::Code::doubtful_encoding, at,
                              fmt::format("this text was read as {}, which is a guess; --encoding can name it",
                                          stretch->encoding.empty() ? io::western : stretch->encoding));
    }
}

/// `end` is where the game's record ends in the chunk.
void report_decoding(const Chunk& chunk, std::size_t end, record::Game& game) {
    if (!chunk.stretches.empty()) report_guess(chunk, {end - game.source.size(), end}, game);
    if (!chunk.loss || !chunk.lost_bytes_in(game.source, end)) return;
    insert_finding(game, record::Code::lost_character, game.source.find(io::lost_character),
                   fmt::format("the bytes here mean nothing in {}, and were read as U+FFFD", chunk.loss->encoding));
}

record::Finding remark_on(const syntax::Gap& gap, std::string_view text) {
    constexpr std::size_t much = 2048;
    const std::string_view stray = gap.stray.in(text);
    const std::string_view first_line = stray.substr(0, text::find_line_end(stray, 0));
    record::Finding remark{.code = record::Code::skipped_text,
                           .span = {gap.stray.begin, gap.stray.begin + first_line.size()},
                           .message = "this text belongs to no game and was passed over",
                           .token = reader::excerpt(first_line)};
    if (gap.holds_moves) {
        remark.code = record::Code::skipped_moves;
        remark.message += ", though some of it looks like moves";
    } else if (gap.holds_json || stray.size() > much) {
        remark.code = record::Code::skipped_much;
        remark.message += gap.holds_json ? ", though some of it looks like games in JSON"
                                         : ", all " + text::counted(stray.size(), "byte") + " of it";
    }
    return remark;
}

void place_finding(record::Finding& finding, text::Place at) {
    finding.line = at.line;
    finding.column = at.column;
}

/// An index has the places of a game's findings, and those about its encoding. Reading it again gives their details.
void place_as_indexed(std::vector<record::Finding> indexed, record::Game& game) {
    auto again = game.findings.begin();
    for (record::Finding& finding : indexed) {
        if (again == game.findings.end() || again->code != finding.code) continue;
        place_finding(*again, {finding.line, finding.column});
        finding = std::move(*again++);
    }
    game.findings = std::move(indexed);
}

/// Finds every line and column in one pass over the text.
void find_places(std::string_view text, Contents& contents) {
    text::PlaceFinder finder{text};
    for (record::Game& game : contents.games) {
        const auto offset = static_cast<std::size_t>(game.source.data() - text.data());
        game.line = finder.at(offset).line;
        for (record::Finding& finding : game.findings) place_finding(finding, finder.at(offset + finding.span.begin));
    }
    contents.reach = finder.at(text.size());
    text::PlaceFinder remark_finder{text};
    for (record::Finding& remark : contents.remarks) place_finding(remark, remark_finder.at(remark.span.begin));
}

}  // namespace

void Contents::place(text::Place start, std::uint64_t games_before) {
    if (placed) return;
    const auto move = [&](record::Finding& finding) {
        place_finding(finding, has_lines ? start.then({finding.line, finding.column}) : text::Place{});
    };
    for (record::Game& game : games) {
        game.number += games_before;
        game.line = has_lines ? game.line + start.line - 1 : 1;
        std::for_each(game.findings.begin(), game.findings.end(), move);
        if (has_lines) continue;
        for (record::Finding& finding : game.findings)
            finding.message = fmt::format("game {}: {}", game.number, finding.message);
    }
    std::for_each(remarks.begin(), remarks.end(), move);
}

void ChunkReader::read(const Chunk& chunk, const Share& share, bool pdn_name, Contents& contents) {
    contents = {.games = std::move(contents.games), .has_text = syntax::skip_blanks(chunk.text, 0) < chunk.text.size()};
    games_ = 0;
    reader_.set_pdn_name(pdn_name);
    if (chunk.index != nullptr) return read_block(chunk, contents);
    if (!chunk.oversized) {
        chunk.decoder != nullptr ? decode(chunk, share, contents) : read_pgn(chunk, share, contents);
    } else if (contents.game_count = 1; share.holds(chunk.offset)) {
        record::Game& game = add_game(contents);
        game.source = game.pgn = chunk.text;
        game.invalidate(record::Code::limit_exceeded, {},
                        fmt::format("the game has more than {} bytes", chunk.most_bytes()));
    }
    contents.games.resize(games_);
    contents.has_lines = !chunk.is_binary();
    if (contents.has_lines) find_places(chunk.text, contents);
    if (chunk.oversized) contents.reach = *chunk.oversized;
}

record::Game& ChunkReader::add_game(Contents& contents) {
    if (games_ == contents.games.size()) contents.games.emplace_back();
    record::Game& game = contents.games[games_++];
    game.clear();
    game.number = contents.game_count;
    return game;
}

void ChunkReader::read_pgn(const Chunk& chunk, const Share& share, Contents& contents) {
    const std::string_view text = chunk.with_ahead();
    for (std::size_t at = 0; at < chunk.text.size();) {
        const syntax::Gap gap = syntax::read_gap(text, at);
        if (gap.stray.size() > 0 && gap.stray.begin < chunk.text.size() &&
            share.holds(chunk.offset + gap.stray.begin)) {
            ++contents.stray_texts;
            contents.stray_kinds.add(omissions_between(gap, text));
            record::Finding remark = remark_on(gap, text);
            if (remark.code != record::Code::skipped_text || options_.style)
                contents.remarks.push_back(std::move(remark));
        }
        at = gap.next_game;
        if (at >= chunk.text.size()) break;
        ++contents.game_count;
        if (!share.holds(chunk.offset + at)) {
            at = reader_.skip(text, at).end;
            continue;
        }
        record::Game& game = add_game(contents);
        screen_.read(text.substr(at), game);
        at += game.source.size();
    }
    const std::span<record::Game> games{contents.games.data(), games_};
    screen_.finish(games);
    for (record::Game& game : games) {
        const auto at = static_cast<std::size_t>(game.source.data() - text.data()) + game.source.size();
        report_decoding(chunk, at, game);
        if (!chunk.damage.empty() && !game.closed && game.replayed && syntax::skip_blanks(text, at) == text.size()) {
            std::erase_if(game.findings, [](const record::Finding& f) { return f.code == record::Code::cut_off; });
            const std::size_t end = game.source.size();
            game.invalidate(record::Code::damaged_input, {end, end}, "the input breaks off inside this game");
        }
    }
}

void ChunkReader::read_block(const Chunk& chunk, Contents& contents) {
    const index::Index& file = *chunk.index;
    contents.placed = true;
    const index::Unpacking unpacking{decoding_.catalog, options_, file.demand(),
                                     chunk.file,        walker_,  file.table().blocks[chunk.block].games_before};
    const std::vector<index::WholeGame> wanted = index::unpack_block(file.block(chunk.block), unpacking, contents);
    whole_games_.resize(wanted.size());
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        whole_games_[at].clear();
        whole_games_[at].number = contents.games[wanted[at].index].number;
        screen_.read(file.text_from(chunk.block).substr(wanted[at].offset), whole_games_[at]);
    }
    screen_.finish(whole_games_);
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        record::Game& game = contents.games[wanted[at].index];
        whole_games_[at].line = game.line;
        place_as_indexed(std::move(game.findings), whole_games_[at]);
        std::swap(game, whole_games_[at]);
    }
}

void ChunkReader::decode(const Chunk& chunk, const Share& share, Contents& contents) {
    decoding_.recoder.ask_for(chunk.encoding);
    for (std::size_t at = 0;;) {
        const text::Span span = chunk.decoder->next_game(chunk.with_ahead(), at).span;
        if (span.begin >= chunk.text.size()) return;
        at = span.end;
        if (auto remark = chunk.is_binary() ? formats::remark_in(span.in(chunk.text)) : std::nullopt) {
            remark->span = {span.begin, span.begin};
            if (share.holds(chunk.offset + span.begin)) contents.remarks.push_back(std::move(*remark));
            continue;
        }
        ++contents.game_count;
        if (!share.holds(chunk.offset + span.begin)) continue;
        record::Game& game = add_game(contents);
        game.source = span.in(chunk.with_ahead());
        decoding_.clear();
        chunk.decoder->decode(decoding_, game);
        if (decoding_.recoder.take_loss()) {
            game.findings.push_back(
                {.code = record::Code::lost_character,
                 .message = "some bytes of its text mean nothing in their encoding, and were read as U+FFFD"});
        }
        report_decoding(chunk, at, game);
    }
}

}  // namespace movetext::pipeline

#include "pipeline/reading/chunk_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/index/reading/excerpt.hpp"
#include "pipeline/reading/encoding_findings.hpp"
#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "syntax/gaps.hpp"
#include "text/strings.hpp"
#include "text/wide_scan.hpp"

namespace movetext::pipeline {
namespace {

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
    } else if (stray.find({"[\0", 2}) != std::string_view::npos) {
        remark.code = record::Code::skipped_much;
        remark.message += ", though it looks like games in UTF-16 without a byte order mark";
    } else if (stray.find_first_not_of('\0', stray.find('\0')) != std::string_view::npos) {
        remark.code = record::Code::skipped_much;
        remark.message += ", though it looks like binary data, such as an archive that was joined to the file";
    } else if (gap.holds_json || stray.size() > much) {
        remark.code = record::Code::skipped_much;
        remark.message += gap.holds_json ? ", though some of it looks like games in JSON"
                                         : ", all " + text::counted(stray.size(), "byte") + " of it";
    }
    return remark;
}

bool has_doubtful_encoding(const Chunk& chunk) {
    return std::ranges::any_of(chunk.stretches, [](const io::Stretch& one) { return one.guessed || one.lossy; });
}

}  // namespace

void ChunkReader::read(const Chunk& chunk, const Share& share, bool pdn_name, Contents& contents) {
    contents.clear();
    contents.text = chunk.text;
    contents.has_text = syntax::skip_blanks(chunk.text, 0) < chunk.text.size();
    reader_.set_pdn_name(pdn_name);
    if (chunk.excerpt) return chunk.excerpt->unpack(screen_, walker_, replayer_, contents);
    if (!chunk.oversized) {
        chunk.decoder != nullptr ? decoded_.read(chunk, share, contents) : read_pgn(chunk, share, contents);
    } else if (contents.game_count = 1; share.holds(chunk.offset)) {
        record::Game& game = contents.add_game();
        game.source = chunk.text;
        game.invalidate(record::Code::limit_exceeded, {},
                        fmt::format("the game has more than {} bytes", chunk.most_bytes()));
    }
    contents.games.resize(contents.games_added);
    contents.has_lines = !chunk.is_binary();
    if (contents.has_lines) {
        if (has_doubtful_encoding(chunk)) {
            for (record::Game& game : contents.games) add_encoding_findings(chunk.text, chunk.stretches, game);
        }
        contents.find_places(chunk.text, options_.nodes || !contents.remarks.empty());
    }
    if (chunk.oversized) contents.reach = *chunk.oversized;
    if (as_pgn_ && chunk.decoder != nullptr) decoded_.export_games(contents);
}

void ChunkReader::read_pgn(const Chunk& chunk, const Share& share, Contents& contents) {
    const std::string_view text = chunk.with_ahead();
    const bool counts = counts_sound_games_ && chunk.damage.empty() && !has_doubtful_encoding(chunk);
    Contents& latest = counts ? uncounted_ : contents;
    const auto finish_games = [&] {
        screen_.finish(latest.added_games());
        if (counts) contents.count_or_keep(latest);
    };
    counter_.begin(text.substr(0, chunk.text.size() + 2 * text::window_size));
    for (std::size_t at = 0; at < chunk.text.size();) {
        const syntax::Gap gap = syntax::read_gap(text, at);
        if (gap.stray.size() > 0 && gap.stray.begin < chunk.text.size() &&
            share.holds(chunk.offset_of(gap.stray.begin))) {
            ++contents.stray_texts;
            record::Finding remark = remark_on(gap, text);
            if (remark.code != record::Code::skipped_text || options_.style)
                contents.remarks.push_back(std::move(remark));
        }
        at = gap.next_game;
        if (at >= chunk.text.size()) break;
        if (!share.holds(chunk.offset_of(at))) {
            const std::size_t until = chunk.place_of(share.foreign_until(chunk.offset_of(at)));
            if (options_.short_cuts) contents.game_count += counter_.pass(at, until);
            if (at >= until) continue;
            ++contents.game_count;
            at = reader_.skip(text, at).end;
            continue;
        }
        ++contents.game_count;
        record::Game& game = latest.add_game();
        game.number = contents.game_count;
        screen_.read(text.substr(at), game);
        at += game.source.size();
        if (screen_.is_full()) finish_games();
    }
    finish_games();
    if (chunk.damage.empty()) return;
    for (record::Game& game : contents.added_games()) {
        const auto at = static_cast<std::size_t>(game.source.data() - text.data()) + game.source.size();
        if (!game.closed && game.replayed && syntax::skip_blanks(text, at) == text.size()) {
            std::erase_if(game.findings, [](const record::Finding& f) { return f.code == record::Code::cut_off; });
            const std::size_t end = game.source.size();
            game.invalidate(record::Code::damaged_input, {end, end}, "the input breaks off inside this game");
        }
    }
}

}  // namespace movetext::pipeline

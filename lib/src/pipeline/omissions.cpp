#include "pipeline/omissions.hpp"

#include <algorithm>

#include "pipeline/chunk_reader.hpp"
#include "pipeline/feed.hpp"
#include "text/strings.hpp"

namespace movetext::pipeline {

Omissions omissions_between(const syntax::Gap& gap, std::string_view text) {
    constexpr std::size_t longest_heading = 500;
    const auto means_something = [](char c) { return text::is_letter(c) || text::is_digit(c) || (c & 0x80) != 0; };
    Omissions omissions;
    omissions.add(Omission::moves_between, gap.holds_moves || gap.holds_json);
    omissions.add(Omission::prose_between, gap.stray.size() > longest_heading);
    omissions.add(Omission::words_between, std::ranges::any_of(gap.stray.in(text), means_something));
    return omissions;
}

Omissions omissions_in(const Delivery& delivery, const Contents& contents) {
    const Chunk& chunk = delivery.chunk;
    Omissions omissions = contents.stray_kinds;
    omissions.add(Omission::unread, !chunk.damage.empty() || !delivery.document->foreign.empty());
    omissions.add(Omission::archive, delivery.document->origin.in_archive());
    omissions.add(Omission::other_format, chunk.decoder != nullptr);
    omissions.add(Omission::skipped_game, chunk.oversized.has_value());
    for (const io::Stretch& stretch : chunk.stretches) {
        omissions.add(Omission::lost_bytes, stretch.lossy);
        if (stretch.lossy) omissions.lost_in = stretch.encoding;
    }
    omissions.add(Omission::no_games, contents.verdict && contents.verdict->code == record::Code::no_games);
    for (const record::Game& game : contents.games) {
        omissions.add(Omission::oversized, game.oversized);
        for (const record::Finding& finding : game.findings) {
            omissions.add(Omission::undecodable, finding.code == record::Code::lost_character);
            omissions.add(Omission::guessed, finding.code == record::Code::doubtful_encoding);
            omissions.add(Omission::bad_record, finding.code == record::Code::bad_json);
        }
    }
    return omissions;
}

}  // namespace movetext::pipeline

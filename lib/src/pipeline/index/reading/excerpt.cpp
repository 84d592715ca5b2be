#include "pipeline/index/reading/excerpt.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "io/file/identity.hpp"
#include "record/limits.hpp"
#include "syntax/comments.hpp"

namespace movetext::pipeline::index {
namespace {

record::Finding finding_of(const StoredFinding& stored) {
    require(static_cast<std::size_t>(stored.code) < record::code_count);
    return {.code = stored.code,
            .message = std::string{stored.message},
            .token = std::string{stored.token},
            .line = stored.line,
            .column = stored.column};
}

void set_verdict(const Excerpt::Game& stored, const SegmentReader& games, record::Game& game) {
    game.number = stored.number;
    game.line = stored.line;
    if (stored.replayed) {
        static_cast<record::Verdict&>(game) = games.verdict(stored.kind);
        require(stored.plies <= record::limits::line_plies + 1);
        game.plies = stored.plies;
    } else {
        game.valid = games.segment().kinds[stored.kind].kind.valid_by_tags;
    }
    if (stored.findings.empty()) return;
    for (const StoredFinding& finding : unpacked<std::vector<StoredFinding>>(stored.findings)) {
        if (stored.replayed || finding.by_tags) game.findings.push_back(finding_of(finding));
    }
}

/// Gives the games of an excerpt their main lines, in their order.
class LineUnpacker {
public:
    /// With a search, the games in which its patterns cannot occur are left without.
    LineUnpacker(const Excerpt& excerpt, Replayer& replayer, query::Search* search)
        : open_{*excerpt.segment}, replayer_{replayer} {
        std::vector<StoredLine> lines;
        for (const Excerpt::Game& stored : excerpt.games) {
            const bool is_chess = !stored.record.empty() && !kind_of(stored).has_fens &&
                                  open_.games.verdict(stored.kind).variant->orthodox;
            ways_.push_back(!is_chess                                         ? Way::alone
                            : search != nullptr && rules_out(stored, *search) ? Way::ruled_out
                                                                              : Way::in_lanes);
            if (ways_.back() == Way::in_lanes) lines.push_back(line_of(stored));
        }
        replayer.play_together(lines, open_.steps, open_.games.segment());
    }

    /// False if the game is ruled out.
    bool add_line(const Excerpt::Game& stored, record::Game& game) {
        const Way way = ways_[next_++];
        if (way == Way::ruled_out) return false;
        if (!stored.record.empty() && (way == Way::alone || !replayer_.take(next_in_lanes_++, game)))
            replayer_.play(line_of(stored), open_.steps, game);
        return true;
    }

private:
    enum class Way : std::uint8_t { alone, in_lanes, ruled_out };

    const Kind& kind_of(const Excerpt::Game& stored) const { return open_.games.segment().kinds[stored.kind].kind; }
    StoredLine line_of(const Excerpt::Game& stored) const {
        const Kind& kind = kind_of(stored);
        return {stored.record, kind.has_fens, kind.has_board ? open_.reaches[kind.variant - 1] : Reach{}};
    }

    bool rules_out(const Excerpt::Game& stored, query::Search& search) {
        const games::Variant* const variant = open_.games.verdict(stored.kind).variant;
        if (std::exchange(variant_, variant) != variant) test_ = search.test_of_lines(*variant);
        if (!test_) return false;
        const Steps steps = open_.steps;
        const Numbers line = steps.line(stored.record);
        codes_.resize(line.size());
        Step all = 0;
        for (std::size_t at = 0; at < line.size(); ++at) all |= codes_[at] = steps[line[at]];
        return all < step::is_word && !test_(codes_);
    }

    const OpenSegment& open_;
    Replayer& replayer_;
    std::vector<Way> ways_;
    std::size_t next_ = 0;
    std::size_t next_in_lanes_ = 0;
    const games::Variant* variant_ = nullptr;
    std::function<bool(std::span<const games::MoveCode>)> test_;  ///< for that one
    std::vector<games::MoveCode> codes_;
};

/// An index has the places of a game's findings, and those about its encoding. Reading it again gives their details.
void place_as_indexed(std::vector<record::Finding> indexed, record::Game& game) {
    auto again = game.findings.begin();
    for (record::Finding& finding : indexed) {
        if (again == game.findings.end() || again->code != finding.code) continue;
        again->line = finding.line;
        again->column = finding.column;
        finding = std::move(*again++);
    }
    game.findings = std::move(indexed);
}

/// Reads the games' text, with as much of what follows as the grammar may look at. Gives each game's place in `text`.
std::vector<Extent> read_texts(const std::vector<const Excerpt::Game*>& games, const OpenSegment& open,
                               std::string& text) {
    std::vector<Extent> places;
    std::vector<Extent> runs;  // in the source
    std::uint64_t size = 0;
    for (const Excerpt::Game* game : games) {
        const bool alone = open.games.segment().kinds[game->kind].kind.stands_alone;
        const std::uint64_t begin = open.games.segment().text_offset + game->text.offset;
        require(begin < open.state.size && game->text.size <= open.state.size);
        const std::uint64_t end =
            std::min(open.state.size, begin + game->text.size + (alone ? 0 : syntax::brace_reach) + 1024);
        if (runs.empty() || begin < runs.back().offset || begin > runs.back().offset + runs.back().size)
            runs.push_back({begin, 0});
        Extent& run = runs.back();
        places.push_back({size - run.size + (begin - run.offset), end - begin});
        const std::uint64_t more = std::max(run.size, end - run.offset) - run.size;
        run.size += more;
        size += more;
    }
    text.clear();
    const bool whole =
        std::ranges::all_of(runs, [&](Extent run) { return open.source->read_all(run.offset, run.size, text); });
    // Games may be added to a file while it is read.
    const auto state = io::state_of(open.source->number());
    if (!whole || !state || (*state != open.state && state->size <= open.state.size))
        throw io::Error{std::string{open.name} + ": it changed while it was read"};
    return places;
}

void read_whole(const std::vector<const Excerpt::Game*>& stored, std::span<record::Game> games, const OpenSegment& open,
                reader::Screen& screen, std::string& text) {
    const std::vector<Extent> places = read_texts(stored, open, text);
    std::vector<std::vector<record::Finding>> findings;
    for (std::size_t at = 0; at < stored.size(); ++at) {
        record::Game& game = games[at];
        findings.push_back(std::move(game.findings));
        game.clear();
        game.number = stored[at]->number;
        game.line = stored[at]->line;
        screen.read(std::string_view{text}.substr(places[at].offset, places[at].size), game);
    }
    screen.finish(games);
    for (std::size_t at = 0; at < stored.size(); ++at) place_as_indexed(std::move(findings[at]), games[at]);
}

/// Reads those of the games whole that Question::needs_text picks.
void read_some_whole(const std::vector<const Excerpt::Game*>& stored, const OpenSegment& open, reader::Screen& screen,
                     Contents& contents) {
    std::vector<std::size_t> places;
    std::vector<const Excerpt::Game*> picked;
    std::vector<record::Game> games;
    for (std::size_t at = 0; at < stored.size(); ++at) {
        if (!open.question.needs_text(contents.games[at])) continue;
        places.push_back(at);
        picked.push_back(stored[at]);
        games.push_back(std::move(contents.games[at]));
    }
    if (!games.empty()) read_whole(picked, games, open, screen, contents.exported);
    for (std::size_t at = 0; at < places.size(); ++at) contents.games[places[at]] = std::move(games[at]);
}

/// Gives the games that the job is to see, and counts the others.
std::vector<const Excerpt::Game*> unpack_games(const Excerpt& excerpt, record::Walker& walker, Replayer& replayer,
                                               Contents& contents) try {
    const OpenSegment& open = *excerpt.segment;
    const Question& question = open.question;
    for (const StoredFinding& remark : excerpt.remarks) contents.remarks.push_back(finding_of(remark));
    for (const Excerpt::Game& stored : excerpt.withheld)
        set_verdict(stored, open.games, contents.withheld.emplace_back());

    // A game is tested while its moves are in the cache, and before its text is read.
    const bool tests = question.search != nullptr && !question.explored &&
                       (question.detail == Detail::whole || question.detail == Detail::count);
    LineUnpacker lines{excerpt, replayer, tests ? question.search : nullptr};
    std::vector<const Excerpt::Game*> kept;
    std::size_t tag = 0;
    for (const Excerpt::Game& stored : excerpt.games) {
        record::Game& game = contents.add_game();
        set_verdict(stored, open.games, game);
        for (; tag < stored.tags_end; ++tag)
            game.tags.push_back({excerpt.tags[tag].first->name, excerpt.tags[tag].second});
        const bool may_match = lines.add_line(stored, game);
        const bool matches =
            may_match && (!tests || stored.sure || question.search->matches({game, open.name, &walker}));
        if (matches && !(tests && question.detail == Detail::count)) {
            kept.push_back(&stored);
            continue;
        }
        if (matches) contents.unseen_matches.games.add(stored.number - contents.unseen_matches.games_before - 1);
        if (game.findings.empty()) {
            contents.passed.push_back(PassedGames::like(game, game.number, 1, game.plies));
        } else {
            contents.withheld.push_back(game);
        }
        --contents.games_added;
    }
    contents.games.resize(contents.games_added);
    std::ranges::sort(contents.withheld, {}, &record::Game::number);
    return kept;
} catch (const io::Error& error) {
    // Its checksums are right, so pgn-index would not renew it.
    throw io::Error{std::string{excerpt.segment->path} + " " + error.what() + "; delete it"};
}

}  // namespace

void Excerpt::unpack(reader::Screen& screen, record::Walker& walker, Replayer& replayer, Contents& contents) const {
    contents.placed = true;
    contents.game_count = game_count;
    contents.stray_texts = stray_texts;
    contents.passed = passed;
    contents.totals = totals;
    contents.likes = likes;
    contents.unseen_matches = {segment->games.segment().games_before, unseen_matches};
    const std::vector<const Game*> kept = unpack_games(*this, walker, replayer, contents);
    if (kept.empty()) return;
    if (segment->question.detail == Detail::whole)
        return read_whole(kept, contents.games, *segment, screen, contents.exported);
    if (segment->question.needs_text) read_some_whole(kept, *segment, screen, contents);
}

}  // namespace movetext::pipeline::index

#include "pipeline/index/reading/excerpt.hpp"

#include <algorithm>

#include "io/file/identity.hpp"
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
        game.plies = stored.plies;
    } else {
        game.valid = games.segment().kinds[stored.kind].kind.valid_by_tags;
    }
    if (stored.findings.empty()) return;
    for (const StoredFinding& finding : unpacked<std::vector<StoredFinding>>(stored.findings)) {
        if (stored.replayed || finding.by_tags) game.findings.push_back(finding_of(finding));
    }
}

void add_moves(const Excerpt::Game& stored, const OpenSegment& open, record::Game& game) {
    const Kind& kind = open.games.segment().kinds[stored.kind].kind;
    Unpacker in{stored.record};
    std::vector<std::string_view> set_ups;
    if (kind.has_fens) in(game.start_fen, set_ups);
    if (!kind.has_board) return;
    Reach left = open.reaches[kind.variant - 1];
    if (kind.has_fens) left.captures = INT_MAX;

    const Numbers numbers{in.rest(), width_for(open.steps.size())};
    const Numbers steps = open.steps;
    auto set_up = set_ups.begin();
    for (std::size_t at = 0; at < numbers.size() && left.plies > 0 && left.captures >= 0; ++at) {
        require(numbers[at] < steps.size());
        const std::uint64_t step = steps[numbers[at]];
        if (step == set_up_step) [[unlikely]] {
            require(set_up != set_ups.end());
            game.nodes.push_back(game.make_node(record::Node::Kind::set_up, *set_up++));
            continue;
        }
        game.nodes.emplace_back(text::Span{}, record::Node::Kind::move, static_cast<games::MoveCode>(step >> 8),
                                static_cast<games::Signs>(step));
        left.captures -= (step & games::sign::capture) != 0 ? 1 : 0;
        left.plies -= (step & games::sign::uncounted) == 0 ? 1 : 0;
    }
}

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

void read_whole(const std::vector<const Excerpt::Game*>& stored, const OpenSegment& open, reader::Screen& screen,
                Contents& contents) {
    const std::vector<Extent> places = read_texts(stored, open, contents.exported);
    std::vector<std::vector<record::Finding>> findings;
    for (std::size_t at = 0; at < stored.size(); ++at) {
        record::Game& game = contents.games[at];
        findings.push_back(std::move(game.findings));
        game.clear();
        game.number = stored[at]->number;
        game.line = stored[at]->line;
        screen.read(std::string_view{contents.exported}.substr(places[at].offset, places[at].size), game);
    }
    screen.finish(contents.games);
    for (std::size_t at = 0; at < stored.size(); ++at) place_as_indexed(std::move(findings[at]), contents.games[at]);
}

}  // namespace

void Excerpt::unpack(reader::Screen& screen, record::Walker& walker, Contents& contents) const {
    const Question& question = segment->question;
    contents.placed = true;
    contents.game_count = game_count;
    contents.stray_texts = stray_texts;
    contents.passed = passed;
    contents.totals = totals;
    const Segment& stored_segment = segment->games.segment();
    contents.unseen_matches = {stored_segment.games_before, unseen_matches};
    for (const StoredFinding& remark : remarks) contents.remarks.push_back(finding_of(remark));
    for (const Game& stored : withheld) set_verdict(stored, segment->games, contents.withheld.emplace_back());

    // A game is tested while its moves are in the cache, and before its text is read.
    const bool tests = question.search != nullptr && !question.explored &&
                       (question.detail == Detail::whole || question.detail == Detail::count);
    std::vector<const Game*> kept;
    std::size_t tag = 0;
    for (const Game& stored : games) {
        record::Game& game = contents.add_game();
        set_verdict(stored, segment->games, game);
        for (; tag < stored.tags_end; ++tag) game.tags.push_back({tags[tag].first->name, tags[tag].second});
        if (!stored.record.empty()) add_moves(stored, *segment, game);
        const bool matches = !tests || stored.sure || question.search->matches({game, segment->name, &walker});
        if (matches && !(tests && question.detail == Detail::count)) {
            kept.push_back(&stored);
            continue;
        }
        if (matches) contents.unseen_matches.games.add(stored.number - stored_segment.games_before - 1);
        if (game.findings.empty()) {
            contents.passed.push_back(PassedGames::like(game, game.number, 1, game.plies));
        } else {
            contents.withheld.push_back(game);
        }
        --contents.games_added;
    }
    contents.games.resize(contents.games_added);
    std::ranges::sort(contents.withheld, {}, &record::Game::number);
    if (question.detail == Detail::whole && !kept.empty()) read_whole(kept, *segment, screen, contents);
}

}  // namespace movetext::pipeline::index

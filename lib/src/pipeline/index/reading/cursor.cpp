#include "pipeline/index/reading/cursor.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "pipeline/index/file.hpp"
#include "pipeline/index/reading/plan.hpp"

namespace movetext::pipeline::index {
namespace {

constexpr std::size_t most_excerpt_games = 512;
constexpr std::size_t most_excerpt_bytes = 256 << 10;

/// Reads what a plan needs of a segment, and deals it out to excerpts.
class Gatherer {
public:
    Gatherer(const Lookup& lookup, const std::shared_ptr<OpenSegment>& open, const Plan& plan)
        : question_{lookup.question},
          open_{*open},
          segment_{open->games.segment()},
          body_{open->games.body()},
          plan_{plan},
          excerpts_{Excerpt{.segment = open, .totals = plan.totals, .unseen_matches = plan.unseen_matches}},
          troubled_{plan.selected.count() > 0 ? unpacked<std::vector<TroubledGame>>(body_.read(segment_.troubled))
                                              : std::vector<TroubledGame>{}},
          next_troubled_{troubled_.begin()},
          passed_{plan.selected - plan.given} {
        GameSet troubled{segment_.games()};
        for (const TroubledGame& game : troubled_) troubled.add(game.game);
        passed_ = std::move(passed_) - troubled;
    }

    std::vector<Excerpt> gather() {
        prepare();
        std::size_t counted = 0;
        std::uint64_t bytes = 0;
        plan_.given.for_each([&](std::size_t game) {
            if (excerpts_.back().games.size() == most_excerpt_games || bytes > most_excerpt_bytes) {
                excerpts_.push_back({.segment = excerpts_.back().segment});
                if (question_.detail == Detail::count) excerpts_.back().unseen_matches = GameSet{segment_.games()};
                bytes = 0;
            }
            // A job that stops at this game must be able to drop the counts of all later ones.
            if (question_.may_stop) count_one_by_one(std::exchange(counted, game + 1), game);
            const Excerpt::Game& given = give(game);
            bytes += given.record.size() + (question_.detail == Detail::whole ? given.text.size : 0);
        });
        withhold_before(segment_.games());
        const bool from_totals = !question_.may_stop && plan_.replayed.count() == segment_.games();
        from_totals ? count_from_totals() : count_one_by_one(counted, segment_.games());
        add_remarks();
        excerpts_.back().game_count = segment_.games();
        excerpts_.back().stray_texts = segment_.stray_texts;
        return std::move(excerpts_);
    }

private:
    void prepare() {
        const std::size_t given = plan_.given.count();
        if (given == 0) return;
        // The tags of a game that is read whole serve only the search.
        auto names = question_.detail == Detail::whole ? std::vector<std::string>{} : question_.tags;
        if (const query::Search* search = question_.search; search != nullptr && names) {
            const auto& more = search->tags_read();
            more ? void(names->insert(names->end(), more->begin(), more->end())) : names.reset();
        }
        if (names) {
            columns_ = columns_named(segment_, *names);
        } else {
            for (const TagColumn& column : segment_.tags) columns_.push_back(&column);
        }
        for (const TagColumn* column : columns_) values_.push_back(&open_.tags->values_of(*column));

        if (std::ranges::none_of(open_.reaches, [](Reach reach) { return reach.plies > 0; })) return;
        open_.steps = open_.games.steps();
        if (given > segment_.games() / 8) body_.texts(segment_.records);
    }

    const Excerpt::Game& give(std::size_t game) {
        withhold_before(game);
        Excerpt& excerpt = excerpts_.back();
        Excerpt::Game& given = excerpt.games.emplace_back();
        given.number = segment_.games_before + game + 1;
        given.kind = checked_kind(body_.number(segment_.kind, game));
        given.plies = body_.number(segment_.plies, game);
        given.line = segment_.place.line + body_.number(segment_.lines, game);
        given.sure = plan_.sure.has(game);
        if (next_troubled_ != troubled_.end() && next_troubled_->game == game)
            given.findings = next_troubled_++->findings;
        if (const auto likes = plan_.likes.find(game); likes != plan_.likes.end())
            excerpt.likes[given.number] = likes->second;
        if (question_.reads_source()) {
            const Numbers offsets = body_.numbers(segment_.offsets, game, game + 2);
            given.text = {offsets[0], offsets[1] - offsets[0]};
        }
        if (question_.detail != Detail::whole || !given.sure) {
            const Kind& kind = segment_.kinds[given.kind].kind;
            if (kind.has_fens || (kind.has_board && open_.reaches[kind.variant - 1].plies > 0))
                given.record = body_.text(segment_.records, game);
            for (std::size_t at = 0; at < columns_.size(); ++at) {
                if (const std::uint64_t code = code_of(*columns_[at], game, body_); code != 0)
                    excerpt.tags.emplace_back(columns_[at], (*values_[at])[code]);
            }
        }
        given.tags_end = excerpt.tags.size();
        return given;
    }

    void withhold_before(std::size_t end) {
        for (; next_troubled_ != troubled_.end() && next_troubled_->game < end; ++next_troubled_) {
            const auto& [game, kind, plies, findings] = *next_troubled_;
            if (!plan_.selected.has(game)) continue;
            excerpts_.back().withheld.push_back(
                {segment_.games_before + game + 1, checked_kind(kind), plies, findings, plan_.replayed.has(game)});
        }
    }

    std::uint64_t checked_kind(std::uint64_t kind) const {
        require(kind < segment_.kinds.size());
        return kind;
    }

    /// The passed games are those of the segment's totals that were neither given nor withheld.
    void count_from_totals() {
        std::vector<PassedGames> passed;
        for (std::size_t kind = 0; kind < segment_.kinds.size(); ++kind) {
            const KindTotals& totals = segment_.kinds[kind];
            passed.push_back(
                PassedGames::like(open_.games.verdict(kind), segment_.games_before + 1, totals.games, totals.plies));
        }
        for (const Excerpt& excerpt : excerpts_) {
            for (const auto* games : {&excerpt.games, &excerpt.withheld}) {
                for (const Excerpt::Game& game : *games) {
                    --passed[game.kind].count;
                    passed[game.kind].plies -= game.plies;
                }
            }
        }
        std::erase_if(passed, [](const PassedGames& games) { return games.count == 0; });
        excerpts_.back().passed = std::move(passed);
    }

    void count_one_by_one(std::size_t begin, std::size_t end) {
        if (!checked_) checked_ = passed_ & plan_.replayed;
        std::vector<PassedGames>& passed = excerpts_.back().passed;
        const std::size_t earlier = passed.size();
        const auto count = [&](std::size_t game) {
            const auto one = PassedGames::like(open_.games.verdict(body_.number(segment_.kind, game)),
                                               segment_.games_before + game + 1, 1, body_.number(segment_.plies, game));
            if (passed.size() == earlier || passed.back().inferred != one.inferred) return passed.push_back(one);
            ++passed.back().count;
            passed.back().plies += one.plies;
        };
        checked_->for_each(count, begin, end);
        const std::size_t unchecked = passed_.count(begin, end) - checked_->count(begin, end);
        if (unchecked > 0) passed.push_back({.number = segment_.games_before + begin + 1, .count = unchecked});
    }

    /// Each goes before the first game that follows it.
    void add_remarks() {
        auto excerpt = excerpts_.begin();
        for (const StoredFinding& remark : unpacked<std::vector<StoredFinding>>(body_.read(segment_.remarks))) {
            while (excerpt + 1 != excerpts_.end() && remark.line > excerpt->games.back().line) ++excerpt;
            excerpt->remarks.push_back(remark);
        }
    }

    const Question& question_;
    OpenSegment& open_;
    const Segment& segment_;
    Pages& body_;
    const Plan& plan_;
    std::vector<Excerpt> excerpts_;
    std::vector<TroubledGame> troubled_;
    std::vector<TroubledGame>::const_iterator next_troubled_;
    GameSet passed_;
    std::optional<GameSet> checked_;  ///< those of them that would have been replayed
    std::vector<const TagColumn*> columns_;
    std::vector<const TagReader::Values*> values_;
};

}  // namespace

std::shared_ptr<const Excerpt> Cursor::next() {
    if (excerpts_.empty()) {
        if (!file_) open_files();
        const Segment& segment = lookup_.table->segments[next_segment_];
        if (segment.opens_dictionaries || !tags_) tags_ = std::make_shared<TagReader>();
        tags_->enter(segment, file_);
        const auto open = std::make_shared<OpenSegment>(OpenSegment{.question = lookup_.question,
                                                                    .name = lookup_.source,
                                                                    .path = lookup_.path,
                                                                    .games = {segment, file_, lookup_.catalog},
                                                                    .tags = tags_,
                                                                    .source = source_,
                                                                    .state = lookup_.state});
        const Plan plan = plan_for(lookup_, share_, *open, given_);
        std::vector<Excerpt> gathered = Gatherer{lookup_, open, plan}.gather();
        for (; !gathered.empty(); gathered.pop_back())
            excerpts_.push_back(std::make_shared<const Excerpt>(std::move(gathered.back())));
        ++next_segment_;
    }
    auto excerpt = std::move(excerpts_.back());
    excerpts_.pop_back();
    return excerpt;
}

void Cursor::open_files() {
    file_ = open_to_read(lookup_.path);
    if (!lookup_.question.reads_source()) return;
    source_ = open_to_read(lookup_.source);
    if (io::state_of(source_->number()) != lookup_.state) throw io::Error{"is out of date"};
}

}  // namespace movetext::pipeline::index

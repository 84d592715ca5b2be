#include "pipeline/index/reading/plan.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "pipeline/index/reading/alike_games.hpp"

namespace movetext::pipeline::index {
namespace {

class Planner {
public:
    Planner(const Lookup& lookup, const Share& share, OpenSegment& open, GivenSoFar& so_far)
        : lookup_{lookup},
          share_{share},
          question_{lookup.question},
          open_{open},
          so_far_{so_far},
          games_{open.games},
          segment_{games_.segment()},
          all_{GameSet::all(segment_.games())},
          none_{segment_.games()} {}

    Plan plan() {
        const GameSet ours = games_of_share();
        Plan plan{.selected = ours & selected_games()};
        query::Search* const search = question_.search;
        Matches found = search != nullptr ? open_.tags->games_where(search->where(), games_) : Matches::exactly(all_);
        plan.replayed = plan.selected;
        if (search != nullptr && (lookup_.options.wanted || question_.search_selects)) {
            show_tag_names(ours);
            plan.replayed = plan.selected & wanted_games(found);
            if (question_.search_selects) plan.selected = plan.replayed;
        }
        find_variants(plan.replayed);
        if (search != nullptr) found = with_patterns(std::move(found));
        found = std::move(found) & Matches::exactly(plan.replayed);
        if (question_.explored) found = {explored_games(found, plan), none_};
        if (question_.detail == Detail::count) {
            plan.unseen_matches = found.sure;
            found = {std::move(found.possible) - found.sure, none_};
        }
        plan.given = std::move(found.possible);
        plan.sure = std::move(found.sure);
        if (question_.landmarks) fold_alike_games(*question_.landmarks, games_, so_far_, plan);
        open_.reaches.assign(games_.variants().size(), Reach{.plies = 0});
        if (plan.given.count() == 0) return plan;
        for (const std::size_t variant : variants_) open_.reaches[variant] = reach_in(*games_.variants()[variant]);
        return plan;
    }

private:
    GameSet games_of_share() const {
        if (share_.is_whole()) return all_;
        const Numbers offsets = games_.body().numbers(segment_.offsets, 0, segment_.games());
        GameSet ours = none_;
        ours.add_where(0, segment_.games(),
                       [&](std::size_t at) { return share_.holds(segment_.text_offset + offsets[at]); });
        return ours;
    }

    GameSet selected_games() const {
        if (lookup_.selection.everything()) return all_;
        const auto within = [&](std::uint64_t games) {
            return std::min<std::uint64_t>(std::max(games, segment_.games_before) - segment_.games_before,
                                           segment_.games());
        };
        GameSet selected = none_;
        for (const auto& [first, last] : lookup_.selection.ranges())
            selected.add_range(within(first - 1), within(last));
        return selected;
    }

    /// As Search::may_match().
    GameSet wanted_games(const Matches& where) const {
        if (!question_.search->options().invert) return where.possible;
        return question_.search->has_patterns() ? all_ : all_ - where.sure;
    }

    /// The search says which tags no game has, and suggests from those of the first games.
    void show_tag_names(const GameSet& ours) const {
        if (ours.count() == 0) return;
        const auto is_ours = [&](const TagColumn& column) {
            bool found = ours == all_;
            if (!found)
                ours.for_each([&](std::size_t at) { found = found || code_of(column, at, games_.body()) != 0; });
            return found;
        };
        constexpr std::uint64_t noted = query::TagWatch::games_noted;
        for (const std::uint64_t last : {noted, UINT64_MAX}) {
            if (segment_.games_before >= last) continue;
            record::Game game;
            game.number = last;
            for (const TagColumn& column : segment_.tags) {
                if (segment_.games_before + column.first_game < last && is_ours(column))
                    game.tags.push_back({column.name});
            }
            question_.search->may_match(game);
        }
    }

    /// Those of the games that are replayed on a board.
    void find_variants(const GameSet& replayed) {
        std::vector<bool> met(games_.variants().size() + 1);
        const auto meet = [&](const Kind& kind) { met[kind.has_board ? kind.variant : 0] = true; };
        for (const KindTotals& totals : segment_.kinds) meet(totals.kind);
        const std::size_t count = replayed.count();
        if (count == 0) return;
        if (count < segment_.games() && std::ranges::count(met, true) > 1) {
            met.assign(met.size(), false);
            replayed.for_each([&](std::size_t game) {
                const std::uint64_t kind = games_.body().number(segment_.kind, game);
                require(kind < segment_.kinds.size());
                meet(segment_.kinds[kind].kind);
            });
        }
        for (std::size_t variant = 1; variant < met.size(); ++variant) {
            if (met[variant]) variants_.push_back(variant - 1);
        }
    }

    /// As Search::matches().
    Matches with_patterns(Matches found) {
        query::Search& search = *question_.search;
        // The tags P1 and P2 change sides with the first move, which a condition on tags alone does not know.
        const bool sides_are_sure = std::ranges::all_of(games_.variants(), [](const games::Variant* variant) {
            return variant->first_mover == games::Side::white;
        });
        if (!sides_are_sure && !columns_named(segment_, std::array<std::string, 2>{"P1", "P2"}).empty())
            found = {all_, none_};
        if (search.has_patterns()) {
            Matches in_any = Matches::exactly(none_);
            for (const std::size_t variant : variants_) in_any = std::move(in_any) | games_of_patterns(variant);
            found = std::move(found) & in_any;
        }
        return search.options().invert ? found.negated(all_) : found;
    }

    Matches games_of_patterns(std::size_t variant) {
        Matches in_all = Matches::exactly(all_);
        for (const auto& choice : question_.search->patterns_for(*games_.variants()[variant])) {
            Matches in_one = Matches::exactly(none_);
            for (const query::Pattern* pattern : choice)
                in_one = std::move(in_one) | games_.games_of(variant, pattern->target);
            in_all = std::move(in_all) & in_one;
        }
        return in_all;
    }

    GameSet explored_games(const Matches& found, Plan& plan) {
        const bool takes_totals = found.sure == all_ && question_.detail != Detail::whole;
        GameSet given = games_.games_with_variations();
        // Only the job can tell whether these are to be counted.
        if (question_.search_selects) given = std::move(given) | (found.possible - found.sure);
        for (const std::size_t variant : variants_) {
            const query::MadePattern& pattern = question_.explored(*games_.variants()[variant]);
            if (!pattern) continue;
            if (!takes_totals || !pattern->target.key) {
                given = std::move(given) | games_.games_of(variant, pattern->target).possible;
                continue;
            }
            auto [singles, summary] = games_.visitors_of(variant, pattern->target, true);
            for (const std::uint32_t game : singles) given.add(game);
            if (!summary) continue;
            for (const TopGame& top : summary->top_games)
                is_among_strongest(top.outcome) ? given.add(top.game)
                                                : summary->moves[top.move].count(top.outcome, summary->turn);
            if (!summary->moves.empty())
                plan.totals.push_back({games_.variants()[variant], summary->turn, std::move(summary->moves)});
        }
        return std::move(given) & found.possible;
    }

    bool is_among_strongest(const Outcome& outcome) {
        std::multiset<int>& strongest = so_far_.strongest;
        if (strongest.size() == most_top_games) {
            if (outcome.strength() <= *strongest.begin()) return false;
            strongest.erase(strongest.begin());
        }
        strongest.insert(outcome.strength());
        return true;
    }

    Reach reach_in(const games::Variant& variant) const {
        query::Search* const search = question_.search;
        if ((question_.needs_moves && question_.needs_moves(variant)) ||
            (search != nullptr && search->needs() >= query::Needs::board))
            return {};
        if (question_.detail == Detail::moves) return question_.reach ? question_.reach(variant) : Reach{};
        Reach reach{0, 0};
        const auto extend = [&](const query::Pattern& pattern) {
            // One move more takes in any set-up or pass after the last of an opening.
            reach.plies = std::max(reach.plies, pattern.is_opening() ? pattern.last_ply + 1 : INT_MAX);
            reach.captures = std::max(reach.captures, Reach::down_to(pattern.target.fewest_men, variant).captures);
        };
        if (question_.explored && question_.explored(variant)) extend(*question_.explored(variant));
        if (search == nullptr) return reach;
        for (const auto& choice : search->patterns_for(variant)) {
            for (const query::Pattern* pattern : choice) extend(*pattern);
        }
        return reach;
    }

    const Lookup& lookup_;
    const Share& share_;
    const Question& question_;
    OpenSegment& open_;
    GivenSoFar& so_far_;
    SegmentReader& games_;
    const Segment& segment_;
    GameSet all_;
    GameSet none_;
    std::vector<std::size_t> variants_;
};

}  // namespace

Plan plan_for(const Lookup& lookup, const Share& share, OpenSegment& open, GivenSoFar& so_far) {
    return Planner{lookup, share, open, so_far}.plan();
}

}  // namespace movetext::pipeline::index

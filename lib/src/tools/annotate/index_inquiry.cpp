#include "tools/annotate/index_inquiry.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "pipeline/index/reading/browser.hpp"
#include "text/strings.hpp"

namespace movetext::annotate {
namespace {

namespace index = pipeline::index;

bool is_rating_tag(std::string_view name) {
    const std::string plain = text::lower_case(name);
    return plain.ends_with("elo") || plain.ends_with("rating");
}

bool is_any_tag(std::string_view /*name*/) {
    return true;
}

/// Asks each segment for a game's positions from the last one back, until one is known. Late positions are rare, and so
/// the long lists of the early ones are seldom touched.
class Inquirer {
public:
    Inquirer(const index::Lookup& lookup, std::uint64_t file) : browser_{lookup}, file_{file} {}

    bool ask(std::span<Inquiry> inquiries) {
        constexpr std::size_t many_games = 16;
        while (!doubts_ && browser_.next_segment()) {
            if (inquiries.size() >= many_games) browser_.games().preload_positions();
            const auto& variants = browser_.games().variants();
            for (Inquiry& inquiry : inquiries) {
                const auto variant = std::ranges::find(variants, inquiry.variant);
                if (variant == variants.end() || inquiry.is_settled()) continue;
                ask_segment(inquiry, static_cast<std::size_t>(variant - variants.begin()));
            }
        }
        return !doubts_;
    }

private:
    void ask_segment(Inquiry& inquiry, std::size_t variant) {
        const std::size_t first = inquiry.known;
        browser_.games().find_listed(variant, std::span{inquiry.boards}.subspan(first), listed_);
        keys_.clear();
        for (; !listed_.empty() && first + listed_.back() >= inquiry.known; listed_.pop_back())
            ask_for(inquiry, first + listed_.back(), variant);
    }

    void ask_for(Inquiry& inquiry, std::size_t ply, std::size_t variant) {
        const query::Target& target = inquiry.positions[ply].target;
        auto visitors = browser_.games().visitors_of(variant, target, true);
        const auto may_hold_copy = [&](const index::MoveTotals& move) { return may_be_copy(inquiry, ply, move.san); };
        if (visitors.summary && std::ranges::any_of(visitors.summary->moves, may_hold_copy))
            visitors = browser_.games().visitors_of(variant, target, false);
        if (visitors.summary && !visitors.summary->top_games.empty())
            add_summary(std::move(*visitors.summary), precedents_at(inquiry, ply));
        for (const std::uint32_t game : visitors.games) {
            if (!inquiry.is_settled()) add_game(game, inquiry, ply);
        }
    }

    /// For a game that has played this move in the position, or none.
    static bool may_be_copy(const Inquiry& inquiry, std::size_t ply, const std::string& move) {
        constexpr std::size_t shortest_cut_copy = 16;
        return (move.empty() && ply >= shortest_cut_copy) ||
               std::ranges::any_of(inquiry.positions, [&](const OpeningPosition& own) {
                   return own.key == inquiry.positions[ply].key && (own.next_move == 0 || own.next_word == move);
               });
    }

    static Precedents& precedents_at(Inquiry& inquiry, std::size_t ply) {
        if (std::exchange(inquiry.known, ply) != ply) inquiry.before = {};
        return inquiry.before;
    }

    void add_summary(index::Summary summary, Precedents& before) {
        for (const auto& [game, move, outcome] : summary.top_games) {
            summary.moves[move].count(outcome, summary.turn);
            const std::uint64_t number = browser_.games().segment().games_before + game + 1;
            if (!before.offer({outcome.strength(), Precedent::order_of(file_, number), summary.moves[move].san}))
                continue;
            browser_.load(game, {.plies = 0}, game_);
            add_caption(game, before);
        }
        for (const index::MoveTotals& move : summary.moves) {
            const auto [white, black, draws, others] = move.results;
            const std::uint64_t wins = summary.turn == games::Side::white ? white : black;
            before.count(move.san, {white + black + draws + others, white + black + draws, 2 * wins + draws});
        }
    }

    void add_game(std::uint32_t game, Inquiry& inquiry, std::size_t ply) {
        const OpeningPosition& position = inquiry.positions[ply];
        const auto [keys, is_new] = keys_.try_emplace(game);
        const auto passes = [&, &known = keys->second] { return std::ranges::count(known, position.key) > 0; };
        if (!is_new && !passes()) return;
        browser_.load(game, reach_of(inquiry, position), game_);
        if (is_new && game_.variant == inquiry.variant) keys->second = browser_.keys_of(game_);
        if (!passes()) return;
        const auto visit = first_visit(position.key);
        if (!visit || (may_be_copy(inquiry, ply, visit->second) && is_copy(game, inquiry))) return;
        Precedents& before = precedents_at(inquiry, ply);
        before.count(visit->second, Precedents::Choice::of(game_, visit->first));
        browser_.load_tags(game, is_rating_tag, game_);
        if (before.offer(Precedent::of(game_, file_, visit->second))) add_caption(game, before);
    }

    index::Reach reach_of(const Inquiry& inquiry, const OpeningPosition& position) {
        const auto [entry, is_new] = reaches_.try_emplace({inquiry.variant, position.target.fewest_men});
        if (is_new) entry->second = index::Reach::down_to(position.target.fewest_men, *inquiry.variant);
        return entry->second;
    }

    /// Of the game at hand: the side to move, and its move.
    std::optional<std::pair<games::Side, std::string>> first_visit(std::uint64_t key) {
        const games::Position& position = walker_.start(game_);
        std::optional<std::pair<games::Side, std::string>> visit;
        if (position.key() == key) visit = {position.turn(), ""};
        walker_.walk_on([&](const record::Ply& ply) {
            if (visit) {
                visit->second = walker_.spell();
                return false;
            }
            if (position.key() == key) visit = {position.turn(), ""};
            return !visit || ply.notes.set_ups().empty();
        });
        return visit;
    }

    bool is_copy(std::uint32_t game, Inquiry& inquiry) {
        browser_.load(game, {}, game_);
        browser_.load_tags(game, is_any_tag, game_);
        const Identity found = Identity::of(game_, walker_);
        const Identity& own = inquiry.game;
        // The text of a valid game can only tell it apart.
        const bool same = game_.valid ? found.is_copy_of(own) : found.may_be_copy_of(own);
        doubts_ |= same && (query::PackedCopy::needs_text(game_) || !found.is_plain_copy_of(own));
        inquiry.met_copy |= same;
        return same;
    }

    void add_caption(std::uint32_t game, Precedents& before) {
        browser_.load_tags(game, is_any_tag, game_);
        before.best.caption = Precedent::caption_of(game_);
    }

    index::Browser browser_;
    std::uint64_t file_;
    record::Game game_;
    record::Walker walker_;
    std::map<std::pair<const games::Variant*, int>, index::Reach> reaches_;  ///< by the men that are left
    /// Of the games that were replayed for the inquiry at hand. Its later positions come first, and reach furthest.
    std::map<std::uint32_t, std::vector<std::uint64_t>> keys_;
    std::vector<std::size_t> listed_;
    bool doubts_ = false;
};

}  // namespace

bool ask_index(const index::Lookup& lookup, std::uint64_t file, std::span<Inquiry> inquiries) {
    return Inquirer{lookup, file}.ask(inquiries);
}

}  // namespace movetext::annotate

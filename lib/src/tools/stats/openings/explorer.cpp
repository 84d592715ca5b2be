#include "tools/stats/openings/explorer.hpp"

#include <algorithm>
#include <tuple>

#include "query/fields/fields.hpp"
#include "query/fields/moment.hpp"

namespace movetext::stats {
namespace {

query::MadePattern explored_search(const games::Variant& variant, const tools::StatsOptions& options,
                                   std::string_view language) {
    if (!options.position.empty()) return query::position_search(variant, options.position);
    if (options.moves.empty()) return query::position_search(variant, variant.start()->fen());
    const auto fen = query::fen_after(variant, options.moves, language);
    return fen ? query::position_search(variant, *fen) : tl::unexpected{fen.error()};
}

/// Plays on from where the walker stands. False if no move follows that position.
bool play_next_move(const record::Game& game, record::Walker& walker) {
    using Kind = record::Node::Kind;
    games::Position& position = walker.position();
    std::size_t step = 0;
    for (const record::Node* node = game.nodes.data(); node != game.nodes.data() + game.nodes.size();
         node = node->next()) {
        if (!node->played || (node->kind != Kind::move && node->kind != Kind::set_up) || step++ < position.steps())
            continue;
        if (node->kind == Kind::set_up) return false;
        position.make(node->value, node->signs);
        if ((node->signs & games::sign::uncounted) == 0) return true;
    }
    return false;
}

/// At the position where the walker stands, and as yet without a move.
GameFacts::Visit visit_here(const query::Subject& subject) {
    const games::Position& position = subject.walker->position();
    return {std::string{subject.file}, subject.game.number, position.turn(),
            may_be_guessed(position.variant()) ? position.fen() : ""};
}

/// The first visit to a position in any line, with the moves of all lines that go on from there.
std::optional<GameFacts::Visit> visit_in_any_line(const query::Subject& subject, const query::Pattern& position) {
    std::optional<GameFacts::Visit> visit;
    record::Walker& walker = *subject.walker;
    const auto look = [&](const query::Moment& moment, bool& stood_there) {
        if (stood_there && moment.ply != nullptr && visit) {
            std::pair move{std::string{walker.spell(subject.notation)},
                           walker.position().last_move(games::Notation::coordinates)};
            if (visit->san.empty()) {
                std::tie(visit->san, visit->uci) = std::move(move);
            } else if (move.first != visit->san && std::ranges::count(visit->alternatives, move) == 0) {
                visit->alternatives.push_back(std::move(move));
            }
        }
        query::Subject here = subject;
        here.moment = &moment;
        stood_there = position.parts.front().condition.evaluate(here) == query::Truth::yes;
        if (stood_there && !visit) visit = visit_here(subject);
        return true;
    };
    query::MomentWalk<bool, decltype(look)>{walker, true, look}.through(subject.game);
    return visit;
}

}  // namespace

ExploredPosition::ExploredPosition(const tools::Context& context, const tools::StatsOptions& options)
    : searches_{[&](const games::Variant& variant) {
          return explored_search(variant, options, context.reading.language);
      }},
      variations_{options.variations} {
    if (!options.position.empty() && !options.moves.empty())
        throw tools::UsageError{"--position and --moves do not go together"};
    const games::Variant& usual =
        context.reading.variant != nullptr ? *context.reading.variant : context.catalog.chess();
    const auto suits = [&](const games::Variant* other) { return other->fault.empty() && searches_[*other]; };
    if (searches_[usual]) return;
    // A slip in a line of chess may well be legal in some variant of it.
    const auto is_other_game = [&](const games::Variant* other) {
        return context.reading.variant == nullptr &&
               (options.moves.empty() || (other->family != usual.family && !other->forms.algebraic_moves)) &&
               suits(other);
    };
    if (std::ranges::any_of(context.catalog.variants(), is_other_game)) return;
    throw tools::UsageError{"{} cannot be used in {}: {}; --variant names other rules",
                            options.moves.empty() ? "--position" : "--moves", usual.name, searches_[usual].error()};
}

std::optional<pipeline::index::Outcome> outcome_to_sum(const record::Game& game) {
    if (!game.variant->is_default || game.plies == 0) return std::nullopt;
    using Result = pipeline::index::Outcome::Result;
    const Winner winner = winner_of(game.result, game.variant->first_mover);
    const auto rating = [&](games::Side side) { return static_cast<std::uint16_t>(rating_of(game, side).value_or(0)); };
    return pipeline::index::Outcome{.result = winner <= Winner::draw ? static_cast<Result>(winner) : Result::other,
                                    .ratings = {rating(games::Side::white), rating(games::Side::black)},
                                    .date = query::date_of(game).value_or(query::Period{})};
}

std::optional<GameFacts::Visit> ExploredPosition::visit_of(const query::Subject& subject) const {
    const record::Game& game = subject.game;
    record::Walker& walker = *subject.walker;
    if (!game.has_board) return std::nullopt;
    const query::MadePattern& search = searches_[*game.variant];
    if (!search) return std::nullopt;
    if (variations_ && game.has_variations()) return visit_in_any_line(subject, *search);
    if (!search->search(subject)) return std::nullopt;
    GameFacts::Visit visit = visit_here(subject);
    if (play_next_move(game, walker)) {
        visit.san = walker.spell(subject.notation);
        visit.uci = walker.spell(games::Notation::coordinates);
    }
    return visit;
}

}  // namespace movetext::stats

#include "tools/annotate/precedents.hpp"

#include <tuple>
#include <utility>

#include "render/captions.hpp"
#include "text/strings.hpp"
#include "tools/stats/game_facts.hpp"

namespace movetext::annotate {

Precedent Precedent::of(const record::Game& game, std::uint64_t file, std::string move) {
    return {
        stats::rating_of(game, games::Side::white).value_or(0) + stats::rating_of(game, games::Side::black).value_or(0),
        order_of(file, game.number), std::move(move)};
}

std::string Precedent::caption_of(const record::Game& game) {
    std::vector<std::string> parts{render::players_caption(game, true), render::event_caption(game), game.result};
    std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "*"; });
    return text::join(parts, ", ");
}

Precedents::Choice Precedents::Choice::of(const record::Game& game, games::Side turn) {
    const stats::Winner winner = stats::winner_of(game.result, game.variant->first_mover);
    return {1, winner <= stats::Winner::draw ? 1U : 0U,
            winner == stats::as_winner(turn) ? 2U
            : winner == stats::Winner::draw  ? 1U
                                             : 0U};
}

void Precedents::count(const std::string& move, const Choice& choice) {
    games += choice.games;
    if (move.empty()) return;
    Choice& sum = moves[move];
    sum = {sum.games + choice.games, sum.finished + choice.finished, sum.half_points + choice.half_points};
}

bool Precedents::offer(Precedent game) {
    const auto rank = [](const Precedent& one) { return std::tuple{!one.move.empty(), one.strength, ~one.order}; };
    if (rank(game) <= rank(best)) return false;
    best = std::move(game);
    return true;
}

void Precedents::add(const Precedents& others) {
    const std::uint64_t all = games + others.games;
    offer(others.best);
    for (const auto& [move, choice] : others.moves) count(move, choice);
    games = all;
}

std::vector<OpeningPosition> opening_positions(const record::Game& game, record::Walker& walker, bool for_index) {
    constexpr std::size_t last_opening_ply = 60;
    const games::Position& position = walker.start(game);
    std::vector<OpeningPosition> positions;
    const auto add = [&] {
        OpeningPosition& here = positions.emplace_back(OpeningPosition{position.key()});
        if (!for_index) return;
        here.target = query::Target::with_board_of(position);
        here.target.key = here.key;
    };
    add();
    walker.walk_on([&](const record::Ply& ply) {
        positions.back().next_move = positions.size();
        if (for_index) positions.back().next_word = walker.spell(ply);
        add();
        return positions.size() <= last_opening_ply + 1 && ply.notes.set_ups().empty();
    });
    return positions;
}

Identity Identity::of(const record::Game& game, record::Walker& walker) {
    const bool transposes = game.has_board && game.plies >= shortest_transposed;
    return {query::PackedCopy::of(game, walker, {.loose = true, .forgives_errors = true}),
            transposes ? opening_positions(game, walker, false).back().key : 0};
}

query::Copy Identity::unpacked() const {
    std::string_view facts = copy.facts;
    return query::Copy::unpack(copy.key, facts);
}

bool Identity::is_plain_copy_of(const Identity& other) const {
    return unpacked().repeats(other.unpacked(), true) || other.unpacked().repeats(unpacked(), true);
}

bool Identity::is_copy_of(const Identity& other) const {
    if (is_plain_copy_of(other)) return true;
    if (opening_end == 0 || opening_end != other.opening_end) return false;
    return Identity{{other.copy.key, copy.facts}}.is_plain_copy_of(other);
}

}  // namespace movetext::annotate

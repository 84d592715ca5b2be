#include "tools/annotate/precedents.hpp"

#include <algorithm>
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
    return of(game, walker, game.has_board ? opening_positions(game, walker, false) : std::vector<OpeningPosition>{});
}

Identity Identity::of(const record::Game& game, record::Walker& walker, std::span<const OpeningPosition> positions) {
    Identity identity{query::PackedCopy::of(game, walker, {.loose = true, .forgives_errors = true})};
    for (std::size_t ply = shortest_transposed; ply < positions.size(); ++ply)
        identity.late_keys.push_back(positions[ply].key);
    return identity;
}

query::Copy Identity::unpacked() const {
    std::string_view facts = copy.facts;
    return query::Copy::unpack(copy.key, facts);
}

bool Identity::is_plain_copy_of(const Identity& other) const {
    return unpacked().repeats(other.unpacked(), true) || other.unpacked().repeats(unpacked(), true);
}

bool Identity::ends_within(const Identity& other) const {
    return !late_keys.empty() && late_keys.size() <= other.late_keys.size() &&
           late_keys.back() == other.late_keys[late_keys.size() - 1];
}

bool Identity::is_transposed_copy_of(const Identity& other) const {
    if (!ends_within(other)) return false;
    // It is judged as if it had the other's moves, or only the first of them.
    query::Copy reordered = unpacked();
    reordered.key = other.copy.key;
    if (late_keys.size() < other.late_keys.size()) reordered.key.remove_suffix(1);
    return reordered.repeats(other.unpacked(), true);
}

bool Identity::is_copy_of(const Identity& other) const {
    return is_plain_copy_of(other) || is_transposed_copy_of(other) || other.is_transposed_copy_of(*this);
}

bool Identity::may_be_copy_of(const Identity& other) const {
    return stem() == other.stem() || ends_within(other) || other.ends_within(*this);
}

}  // namespace movetext::annotate

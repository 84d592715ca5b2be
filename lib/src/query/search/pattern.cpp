#include "query/search/pattern.hpp"

#include <algorithm>
#include <array>

namespace movetext::query {
namespace {

/// How far a pattern has come along a line. Bit N stands for its parts up to N.
struct Headway {
    std::uint64_t just_now = 0;
    std::uint64_t ever = 0;
    int in_a_row = 0;
};

void step_on(const std::vector<PatternPart>& parts, const Subject& subject, Headway& headway) {
    std::uint64_t now = 0;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const std::uint64_t before = parts[part].at_once ? headway.just_now : headway.ever;
        const bool due = part == 0 || (before >> (part - 1) & 1U) != 0;
        if (due && parts[part].condition.evaluate(subject) == Truth::yes) now |= std::uint64_t{1} << part;
    }
    headway = {now, headway.ever | now, (now >> (parts.size() - 1)) != 0 ? headway.in_a_row + 1 : 0};
}

bool is_ruled_out_by_codes(const Pattern& pattern, const record::Game& game) {
    // What is possible without a move is possible in any line.
    if (!game.start_fen.empty() || pattern.may_occur_in({})) return false;
    std::vector<games::MoveCode> line;
    line.reserve(game.plies);
    for (const record::Node* node = game.nodes.data(); node != game.nodes.data() + game.nodes.size();
         node = node->next()) {
        using Kind = record::Node::Kind;
        if (node->kind == Kind::set_up || (node->kind == Kind::open && pattern.options.variations)) return false;
        if (node->kind == Kind::move) line.push_back(node->value);
    }
    return !pattern.may_occur_in(line);
}

/// Spares a pattern the positions that have too many men for it, or too few.
class MenCount {
public:
    MenCount(const Pattern& pattern, const record::Game& game)
        : fewest_{pattern.target.fewest_men},
          most_{pattern.target.most_men},
          only_falls_{fewest_ > 0 && game.variant->men_only_leave && !pattern.options.variations &&
                      std::ranges::count(game.nodes, record::Node::Kind::set_up, &record::Node::kind) == 0} {}

    bool fits(const Moment& moment, const games::Position& position) {
        if (fewest_ == 0) return true;
        if (!only_falls_ || moment.ply == nullptr || (moment.ply->signs() & games::sign::capture) != 0)
            men_ = count_men(position);
        return men_ >= fewest_ && men_ <= most_;
    }
    bool may_fit_later() const { return !only_falls_ || men_ >= fewest_; }

private:
    int fewest_;
    int most_;
    bool only_falls_;  ///< and only by captures
    int men_ = 0;
};

}  // namespace

Pattern Pattern::of_position(Comparison holds, Target target) {
    return {.parts = {{{.kind = Expression::Kind::comparison, .comparison = std::move(holds), .needs = Needs::move}}},
            .target = std::move(target)};
}

bool Pattern::may_occur_in(std::span<const games::MoveCode> line) const {
    const auto may_occur = [&](bool mirrored) {
        return std::ranges::all_of(parts, [&](const auto& part) { return part.condition.may_hold_in(line, mirrored); });
    };
    return may_occur(false) || (options.either_colour && may_occur(true));
}

bool Pattern::search(const Subject& subject, Places* places) const {
    std::array<Subject, 2> views{subject, subject};
    views[1].mirrored = true;
    // The fields of the game may settle it before a move is played.
    const auto is_possible = [&](const Subject& view) {
        return std::ranges::none_of(parts,
                                    [&](const auto& part) { return part.condition.evaluate(view) == Truth::no; });
    };
    const std::size_t first = is_possible(views[0]) ? 0 : 1;
    const std::size_t end = options.either_colour && is_possible(views[1]) ? 2 : 1;
    if (first == end || is_ruled_out_by_codes(*this, subject.game)) return false;

    bool found = false;
    MenCount men{*this, subject.game};
    using State = std::array<Headway, 2>;
    const auto look = [&](const Moment& moment, State& state) {
        if (!men.fits(moment, subject.walker->position())) return men.may_fit_later() && moment.number < last_ply;
        bool matches = false;
        for (std::size_t view = first; view < end; ++view) {
            views[view].moment = &moment;
            step_on(parts, views[view], state[view]);
            matches |= state[view].in_a_row >= options.in_a_row;
        }
        if (matches && places != nullptr && (moment.ply != nullptr || moment.number == 0))
            places->push_back(moment.ply != nullptr ? moment.ply->node : nullptr);
        found |= matches;
        return (!found || places != nullptr) && moment.number < last_ply;
    };
    MomentWalk<State, decltype(look)>{*subject.walker, options.variations, look}.through(subject.game);
    return found;
}

}  // namespace movetext::query

#include "tools/searching.hpp"

#include <algorithm>

namespace movetext::tools {
namespace {

pipeline::index::GameFilter sieve_for(query::Search& search, const games::Variant& variant) {
    const bool needs_all_moves = search.needs() >= query::Needs::board;
    pipeline::index::GameFilter sieve{.needs_moves = needs_all_moves || search.has_patterns(),
                                      .fewest_men = needs_all_moves ? 0 : INT_MAX};
    for (const std::vector<const query::Pattern*>& patterns : search.patterns_for(variant)) {
        std::vector<query::PositionClue>& prospects = sieve.prospects.emplace_back();
        for (const query::Pattern* pattern : patterns) {
            std::ranges::copy(pattern->prospects, std::back_inserter(prospects));
            sieve.fewest_men = std::min(sieve.fewest_men, prospects.back().fewest_men);
        }
    }
    if (search.options().invert) sieve.prospects.clear();
    return sieve;
}

}  // namespace

std::optional<pipeline::index::Request> demand_of(query::Search& search, bool whole) {
    const bool asks_nothing = search.where().operands.empty() && !search.has_patterns();
    if (search.options().matching.variations || search.needs() == query::Needs::notes || (whole && asks_nothing))
        return std::nullopt;
    pipeline::index::Request demand{.tags = search.tags_read(),
                                    .sieve = [&](const games::Variant& variant) { return sieve_for(search, variant); },
                                    .whole = whole};
    // A pattern needs all the moves, and is best tried while they are still in the cache.
    if (whole || search.needs() >= query::Needs::move) {
        demand.picks = [&](const record::Game& game, std::string_view file, record::Walker& walker) {
            return search.matches({game, file, &walker});
        };
    }
    return demand;
}

void review(const Context& context, const query::Search& search) {
    for (const std::string& remark : search.review(context.settings.shard.count == 1)) context.say(remark);
}

}  // namespace movetext::tools

#include "record/invariants.hpp"

#include <cassert>
#include <vector>

namespace movetext::record {

void check_invariants([[maybe_unused]] const Game& game) {
#ifndef NDEBUG
    assert(game.has_board ? game.variant != nullptr : game.nodes.empty() && !game.valid);
    assert(game.valid || !game.findings.empty());
    std::vector<const Node*> closes;  // of the variations that are open
    std::size_t plies = 0;
    for (const Node& node : game.nodes) {
        assert(node.begin <= node.end);
        assert(node.kind != Node::Kind::word || !node.played);
        if (!closes.empty() && closes.back() == &node) {
            assert(node.kind == Node::Kind::close);
            closes.pop_back();
        } else if (node.kind == Node::Kind::open && node.played) {
            closes.push_back(&node + node.value);
        } else if (node.kind == Node::Kind::move && closes.empty()) {
            plies += (node.signs & games::sign::uncounted) == 0 ? 1 : 0;
        }
    }
    assert(closes.empty() && (plies == game.plies || game.oversized));
#endif
}

}  // namespace movetext::record

#include "record/strip.hpp"

#include "record/builder.hpp"

namespace movetext::record {

void strip(Game& game, Strip what) {
    using Kind = Node::Kind;
    std::vector<Node> kept;
    kept.reserve(game.nodes.size());
    Builder builder{kept};
    for (const Node *node = game.nodes.data(), *end = node + game.nodes.size(); node != end;) {
        const bool dropped = !node->played || (what.comments && node->kind == Kind::comment) ||
                             (what.nags && node->kind == Kind::glyph) || (what.variations && node->kind == Kind::open);
        if (dropped) {
            node = node->next();
            continue;
        }
        if (node->kind != Kind::close) {
            builder.add(*node);
        } else {
            const bool empty = builder.line().empty();
            builder.close(node->span());
            if (empty) kept.resize(kept.size() - 2);
        }
        ++node;
    }
    game.nodes = std::move(kept);
}

}  // namespace movetext::record

#include "record/strip.hpp"

#include "record/builder.hpp"

namespace movetext::record {
namespace {

bool is_stripped(std::string_view command, Strip what) {
    const std::string_view name = command.substr(0, command.find(' '));
    return name == "eval" ? what.evals
                          : what.clocks && (name == "clk" || name == "emt" || name == "egt" || name == "mct");
}

/// Takes the unwanted commands out of a comment, which is no longer `played` if nothing is left of it.
void strip_commands(Game& game, Node& comment, Strip what) {
    std::string buffer;
    const std::string_view words = game.text(comment, buffer);
    std::string rest;
    std::size_t done = 0;
    for (std::size_t open = 0, close = 0; (close = words.find(']', open)) != std::string_view::npos; open = close + 1) {
        const std::size_t start = words.substr(open, close - open).rfind("[%");
        if (start == std::string_view::npos) continue;
        open += start;
        if (!is_stripped(words.substr(open + 2, close - open - 2), what)) continue;
        rest.append(words.substr(done, open - done)) += ' ';
        done = close + 1;
    }
    if (done == 0) return;
    const std::string_view left = tidy_comment(rest.append(words.substr(done)), buffer);
    if (!left.empty()) comment = game.make_node(Node::Kind::comment, left, comment.span());
    comment.played = !left.empty();
}

}  // namespace

void strip(Game& game, Strip what) {
    using Kind = Node::Kind;
    for (Node& node : game.nodes) {
        if ((what.clocks || what.evals) && node.kind == Kind::comment && node.played) strip_commands(game, node, what);
    }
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

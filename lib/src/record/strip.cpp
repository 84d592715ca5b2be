#include "record/strip.hpp"

#include "record/builder.hpp"
#include "record/engine_comments.hpp"
#include "text/strings.hpp"

namespace movetext::record {
namespace {

bool is_stripped(std::string_view command, Strip what) {
    const std::string_view name = command.substr(0, command.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    if (name == "eval" || name == "evp") return what.evals;
    return what.clocks && (name == "clk" || name == "clock" || name == "emt" || name == "egt" || name == "mct");
}

/// Takes the unwanted values out of a comment, which is no longer `played` if nothing is left of it.
void strip_commands(Game& game, Node& comment, Strip what) {
    std::string buffer;
    const std::string_view words = game.text(comment, buffer);
    std::string rest;
    std::size_t done = 0;
    const auto keep_prose = [&](std::size_t end) {
        const std::string_view prose = words.substr(done, end - done);
        const std::string stripped = strip_engine_comment(text::trim(prose), what.clocks, what.evals);
        rest += stripped == text::trim(prose) ? std::string{prose} : " " + stripped + " ";
    };
    for (std::size_t open = 0, close = 0; (close = words.find(']', open)) != std::string_view::npos; open = close + 1) {
        const std::size_t start = words.substr(open, close - open).rfind("[%");
        if (start == std::string_view::npos) continue;
        keep_prose(open += start);
        const std::string_view command = words.substr(open, close + 1 - open);
        rest += is_stripped(command.substr(2), what) ? " " : command;
        done = close + 1;
    }
    keep_prose(words.size());
    if (rest == words) return;
    const std::string_view left = tidy_comment(rest, buffer);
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

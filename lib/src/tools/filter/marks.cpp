#include "tools/filter/marks.hpp"

#include <algorithm>

#include "record/builder.hpp"
#include "record/edits.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/output/game_text.hpp"

namespace movetext::tools {
namespace {

using record::Node;

/// How many nodes come before the mark.
std::size_t nodes_before_mark(const record::Game& game, const Node* move) {
    if (move == nullptr) return 0;
    auto count = static_cast<std::size_t>(move - game.nodes.data()) + 1;
    while (count < game.nodes.size() && game.nodes[count].kind == Node::Kind::glyph) ++count;
    return count;
}

std::size_t start_of_movetext(const record::Game& game) {
    std::size_t at = game.tags.empty() ? 0 : game.tags.back().span.end;
    while (at < game.source.size() && text::is_space(game.source[at])) ++at;
    return at;
}

/// Those that an earlier run has not marked so.
query::Places unmarked(const record::Game& game, query::Places places, std::string_view mark) {
    std::erase_if(places, [&](const Node* move) {
        for (std::size_t at = nodes_before_mark(game, move);
             at < game.nodes.size() && game.nodes[at].kind == Node::Kind::comment; ++at) {
            if (game.nodes[at].played && game.text(game.nodes[at]) == mark) return true;
        }
        return false;
    });
    return places;
}

}  // namespace

record::Game with_marked_nodes(const record::Game& game, const query::Places& places, std::string_view mark) {
    record::Game marked = game;
    marked.nodes.clear();
    const Node comment = marked.make_node(Node::Kind::comment, mark);
    const query::Places wanted = unmarked(game, places, mark);
    record::Builder builder{marked.nodes};
    auto place = wanted.begin();
    for (std::size_t at = 0; at <= game.nodes.size(); ++at) {
        for (; place != wanted.end() && nodes_before_mark(game, *place) == at; ++place) builder.add(comment);
        if (at < game.nodes.size()) builder.copy(game.nodes[at]);
    }
    return marked;
}

record::Game with_marked_text(const record::Game& game, const query::Places& places, std::string_view mark) {
    record::Edits edits{game.source};
    std::size_t at = 0;
    for (const Node* move : unmarked(game, places, mark)) {
        at = std::max<std::size_t>(
            at, move == nullptr ? start_of_movetext(game) : game.nodes[nodes_before_mark(game, move) - 1].end);
        const std::string comment = "{" + std::string{mark} + "}";
        edits.insert(at, move == nullptr ? comment + LineEnd::of(game.source).adapt("\n") : " " + comment);
    }
    record::Game marked = game;
    marked.source = marked.keep(text::as_utf8(edits.applied()));
    return marked;
}

}  // namespace movetext::tools

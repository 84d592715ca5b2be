#include "tools/filter/marks.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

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

}  // namespace

record::Game with_marked_nodes(const record::Game& game, const query::Places& places, std::string_view mark) {
    record::Game marked = game;
    marked.nodes.clear();
    const Node comment = marked.make_node(Node::Kind::comment, mark);
    std::vector<std::pair<std::size_t, std::size_t>> open;  // each variation's old end and new start
    auto place = places.begin();
    for (std::size_t at = 0; at <= game.nodes.size(); ++at) {
        for (; place != places.end() && nodes_before_mark(game, *place) == at; ++place) marked.nodes.push_back(comment);
        if (at == game.nodes.size()) break;
        if (!open.empty() && open.back().first == at) {
            marked.nodes[open.back().second].value =
                static_cast<std::uint32_t>(marked.nodes.size() - open.back().second);
            open.pop_back();
        }
        if (game.nodes[at].kind == Node::Kind::open) open.emplace_back(at + game.nodes[at].value, marked.nodes.size());
        marked.nodes.push_back(game.nodes[at]);
    }
    return marked;
}

record::Game with_marked_text(const record::Game& game, const query::Places& places, std::string_view mark) {
    std::string written;
    std::size_t copied = 0;
    const auto copy_to = [&](std::size_t end) {
        written += text::as_utf8(game.source.substr(copied, end - copied));
        copied = end;
    };
    for (const Node* move : places) {
        copy_to(std::max<std::size_t>(
            copied, move == nullptr ? start_of_movetext(game) : game.nodes[nodes_before_mark(game, move) - 1].end));
        written.append(move == nullptr ? "{" : " {").append(mark).append(move == nullptr ? "}\n" : "}");
    }
    copy_to(game.source.size());
    record::Game marked = game;
    marked.source = marked.keep(written);
    return marked;
}

}  // namespace movetext::tools

#include "formats/html/finding_places.hpp"

namespace movetext::formats {
namespace {

/// For each item of the movetext, the place of a finding that stands at it or just after it.
std::vector<FindingPlace> places_of_items(const record::Game& game, const record::MoveTree& tree) {
    using Kind = record::Node::Kind;
    std::vector<FindingPlace> places(game.nodes.size());
    const auto place_of = [&](const record::Node* item) -> FindingPlace& { return places[item - game.nodes.data()]; };
    for (record::MoveTree::Id node = 1; node <= tree.last_added(); ++node) place_of(tree[node].source.node).node = node;

    std::vector<FindingPlace> lines{{.node = 0}};  // how far each open line of play has got
    for (const record::Node& item : game.nodes) {
        if (place_of(&item).node) {
            lines.back() = place_of(&item);
        } else if (item.kind == Kind::open) {
            const FindingPlace outer = lines.back();
            const record::Moves moves = record::Line::opened_by(item).moves();
            if (!item.played || outer.node == 0U) {
                lines.push_back(outer);
            } else if (moves.empty()) {
                lines.push_back({tree[*outer.node].parent, outer.node});
            } else {
                lines.push_back(place_of((*moves).node));
            }
        } else if (item.kind == Kind::close) {
            lines.pop_back();
        }
        place_of(&item) = lines.back();
    }
    return places;
}

bool is_about_the_end(record::Code code) {
    using record::Code;
    return code == Code::wrong_result || code == Code::result_mismatch || code == Code::bad_result ||
           code == Code::wrong_ply_count || code == Code::cut_off;
}

/// The last item that begins no later than the finding. A move's number belongs to the item after it.
std::optional<std::size_t> item_at(const record::Game& game, const record::Finding& finding) {
    std::optional<std::size_t> found;
    for (std::size_t item = 0; item < game.nodes.size(); ++item) {
        const text::Span span = game.nodes[item].span();
        if (span.begin == span.end) continue;
        if (span.begin > finding.span.begin) return finding.code == record::Code::move_number ? item : found;
        found = item;
    }
    return found;
}

}  // namespace

std::vector<FindingPlace> place_findings(const record::Game& game, const record::MoveTree& tree) {
    std::vector<FindingPlace> places(game.findings.size());
    if (places.empty() || !game.has_board) return places;
    const std::vector<FindingPlace> by_item = places_of_items(game, tree);
    for (auto place = places.begin(); const record::Finding& finding : game.findings) {
        if (is_about_the_end(finding.code)) {
            place->node = tree.end_of_line();
        } else if (const auto item = item_at(game, finding)) {
            *place = by_item[*item];
        }
        ++place;
    }
    return places;
}

}  // namespace movetext::formats

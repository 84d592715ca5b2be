#include "formats/html/nodes.hpp"

#include "formats/html/commentary.hpp"
#include "games/wording.hpp"
#include "render/captions.hpp"

namespace movetext::formats {
namespace {

/// A variation without a legal move has no node, so its comments go to the move that it would replace.
std::vector<std::string> comments_after(const record::Game& game, const record::Move& move) {
    std::vector<std::string> comments = game.comments(move.notes);
    for (const record::Node& open : move.notes.variations()) {
        const record::Line line = record::Line::opened_by(open);
        if (!line.moves().empty()) continue;
        for (const record::Node& comment : line.opening().comments()) comments.push_back(game.text(comment));
    }
    return comments;
}

class NodeWriter {
public:
    NodeWriter(const record::Game& game, record::Walker& walker, std::string_view notation, text::JsonOutput& json)
        : game_{game},
          walker_{walker},
          json_{json},
          tree_{game, walker, notation},
          last_{tree_.end_of_line(0)},
          position_{walker.start(game)} {}

    /// Gives the result in words.
    std::string write_nodes() {
        std::string result;
        std::vector<std::size_t> steps(tree_.size(), position_.steps());
        for (std::size_t node = 0; node < tree_.size(); ++node) {
            if (node > 0) go_to(node, steps);
            diagrams_.push_back(position_.diagram());
            write_node(node);
            if (node == last_) result = render::result_caption(game_, position_);
        }
        return result;
    }

    /// The position in which the finding's move was made, where that is known.
    std::optional<std::size_t> node_of(const record::Finding& finding) const {
        if (&finding == render::main_line_error(game_)) return last_;
        if (!finding.board) return std::nullopt;
        std::optional<std::size_t> found;
        for (std::size_t node = 0; node < tree_.size(); ++node) {
            const games::Diagram& diagram = diagrams_[node];
            if (diagram.cells != finding.board->cells || diagram.last_move.path != finding.board->last_move.path)
                continue;
            if (finding.in_variation && node > last_ && tree_[node].children.empty()) return node;
            if (!found) found = node;
        }
        return found;
    }

private:
    /// Lines come in an order in which each one's way from the start is still in the position's history.
    void go_to(std::size_t node, std::vector<std::size_t>& steps) {
        position_.rewind(steps[tree_[node].parent]);
        tree_.step_to(node, walker_);
        steps[node] = position_.steps();
    }

    void write_node(std::size_t number) {
        const render::MoveTree::Node& node = tree_[number];
        const games::Diagram& diagram = diagrams_[number];
        json_.begin_object();
        if (node.move) {
            if (node.parent + 1 != number) json_.key("parent").count(node.parent);
            json_.key("number").text(games::move_number(node.move->half_move));
            json_.key("move").text(render::glyphed_move(*node.move));
        }
        if (node.variation) json_.texts("before", game_.comments(node.variation->opening()));
        write_changes(
            node.move ? diagrams_[node.parent].cells : std::string(diagram.cells.size(), games::Diagram::empty),
            diagram.cells);
        write_state(diagram);
        write_commentary(node.move ? comments_after(game_, *node.move) : game_.comments(game_.main_line().opening()),
                         *diagram.layout, json_);
        json_.end_object();
    }

    void write_changes(std::string_view before, std::string_view after) {
        std::string pieces;
        json_.key("cells").begin_array();
        for (std::size_t cell = 0; cell < after.size(); ++cell) {
            if (before[cell] == after[cell]) continue;
            json_.count(cell);
            pieces += after[cell];
        }
        json_.end_array();
        json_.key("pieces").text(pieces);
    }

    void write_state(const games::Diagram& diagram) {
        json_.key("turn").count(index(position_.turn()));
        write_cells("path", diagram.last_move.path, json_);
        write_cells("taken", diagram.last_move.captured, json_);
        if (diagram.check) json_.key("check").integer(*diagram.check);
        if (!diagram.hands.empty()) json_.key("hands").text(diagram.hands);
        json_.texts("notes", diagram.notes);
    }

    const record::Game& game_;
    record::Walker& walker_;
    text::JsonOutput& json_;
    render::MoveTree tree_;
    std::size_t last_;
    games::Position& position_;
    std::vector<games::Diagram> diagrams_;  // by node
};

}  // namespace

void write_play(const record::Game& game, record::Walker& walker, std::string_view notation, text::JsonOutput& json) {
    std::optional<NodeWriter> nodes;
    if (game.has_board) nodes.emplace(game, walker, notation, json);
    json.key("nodes").begin_array();
    const std::string result = nodes ? nodes->write_nodes() : game.result;
    if (!nodes) {
        json.begin_object();
        json.end_object();
    }
    json.end_array();
    json.key("result").text(result);

    json.key("findings").begin_array();
    for (const record::Finding& finding : game.findings) {
        json.begin_object();
        json.key("severity").text(finding.severity() == record::Severity::error ? "error" : "warning");
        json.key("message").text(finding.message);
        json.texts("suggestions", finding.suggestions);
        if (const auto node = nodes ? nodes->node_of(finding) : std::nullopt) json.key("node").count(*node);
        json.end_object();
    }
    json.end_array();
}

}  // namespace movetext::formats

#include "formats/html/nodes.hpp"

#include "formats/html/commentary.hpp"
#include "formats/html/finding_places.hpp"
#include "record/foreign_commands.hpp"
#include "render/captions.hpp"
#include "render/prose.hpp"

namespace movetext::formats {
namespace {

/// A variation without a legal move has no node, so its comments go to the move that it would replace.
std::vector<std::string> comments_after(const record::Game& game, const record::Move& move) {
    std::vector<std::string> comments = render::comments_in_paragraphs(game, move.notes);
    for (const record::Node& open : move.notes.variations()) {
        const record::Line line = record::Line::opened_by(open);
        if (!line.moves().empty()) continue;
        for (std::string& comment : render::comments_in_paragraphs(game, line.opening()))
            comments.push_back(std::move(comment));
    }
    return comments;
}

/// Leaves out each stretch between slashes that is the same as before, since a move changes few ranks.
std::string fen_changes(std::string_view before, std::string_view after) {
    const auto take_rank = [](std::string_view& fen) {
        const std::string_view rank = fen.substr(0, fen.find('/'));
        fen.remove_prefix(std::min(rank.size() + 1, fen.size()));
        return rank;
    };
    std::string changes;
    while (!after.empty()) {
        const std::string_view rank = take_rank(after);
        if (rank != take_rank(before)) changes += rank;
        if (!after.empty()) changes += '/';
    }
    return changes;
}

/// What a node's children are written against.
struct Written {
    std::size_t steps;
    int ply;
    games::Side turn;
    std::string cells;
    std::string fen;

    static Written of(const games::Position& position, const games::Diagram& diagram, int last_ply) {
        return {position.steps(), last_ply, position.turn(), diagram.cells, position.fen()};
    }
};

/// A node's keys for its position.
void write_board(const games::Diagram& diagram, const Written& now, const Written* parent, text::JsonOutput& json) {
    if (!parent || now.turn == parent->turn) json.key("turn").count(index(now.turn));
    std::string pieces;
    json.key("cells").begin_array();
    for (std::size_t cell = 0; cell < now.cells.size(); ++cell) {
        if (now.cells[cell] == (parent ? parent->cells[cell] : games::Diagram::empty)) continue;
        json.count(cell);
        pieces += now.cells[cell];
    }
    json.end_array();
    json.key("pieces").text(pieces);
    json.key("fen").text(parent ? fen_changes(parent->fen, now.fen) : now.fen);
    write_cells("path", diagram.last_move.path, json);
    write_cells("taken", diagram.last_move.captured, json);
    if (diagram.check) json.key("check").integer(*diagram.check);
    if (!diagram.hands.empty()) json.key("hands").text(diagram.hands);
    json.texts("notes", diagram.notes);
}

class NodeWriter {
public:
    NodeWriter(const record::Game& game, const record::MoveTree& tree, std::string_view notation,
               record::Walker& walker, text::JsonOutput& json)
        : game_{game},
          tree_{tree},
          notation_{game.notation(notation)},
          walker_{walker},
          json_{json},
          position_{walker.start(game)} {}

    /// Gives the result in words.
    std::string write_nodes() {
        std::string result;
        const auto last = tree_.end_of_line();
        for (record::MoveTree::Id node = 0; node <= tree_.last_added(); ++node) {
            std::optional<render::ShownMove> move;
            if (node > 0) {
                // Lines come in an order in which each one's way from the start is still in the position's history.
                position_.rewind(written_[tree_[node].parent].steps);
                move = render::shown_move(tree_.play(node, walker_), walker_, notation_);
                walker_.settle();
            }
            write_node(tree_[node], move);
            if (node == last) result = render::result_caption(game_, position_);
        }
        return result;
    }

private:
    void write_node(const record::MoveTree::Branch& node, const std::optional<render::ShownMove>& move) {
        const games::Diagram diagram = position_.diagram();
        Written now = Written::of(position_, diagram, move ? move->half_move : position_.half_move() - 1);
        const Written* parent = move ? &written_[node.parent] : nullptr;

        json_.begin_object();
        if (parent && parent != &written_.back()) json_.key("parent").count(node.parent);
        if (!parent || now.ply != parent->ply + 1) json_.key("ply").integer(now.ply);
        if (move) write_move(*move);
        if (node.variation) {
            const auto opening = render::comments_in_paragraphs(game_, node.variation->opening());
            json_.texts("before", render::plain_prose(opening).comments);
        }
        write_board(diagram, now, parent, json_);
        const auto comments =
            move ? comments_after(game_, *move) : render::comments_in_paragraphs(game_, game_.main_line().opening());
        write_commentary(record::commentary_of(game_, comments, move ? move->side : games::Side::white),
                         *diagram.layout, json_);
        json_.end_object();
        written_.push_back(std::move(now));
    }

    void write_move(const render::ShownMove& move) {
        json_.key("move").text(move.spelled);
        if (move.notes.glyphs().empty()) return;
        json_.key("glyphs").begin_array();
        for (const record::Node& glyph : move.notes.glyphs()) json_.count(glyph.value);
        json_.end_array();
    }

    const record::Game& game_;
    const record::MoveTree& tree_;
    games::Notation notation_;
    record::Walker& walker_;
    text::JsonOutput& json_;
    games::Position& position_;
    std::vector<Written> written_;  // by node
};

void write_placed_findings(const record::Game& game, const record::MoveTree& tree, text::JsonOutput& json) {
    const std::vector<FindingPlace> places = place_findings(game, tree);
    json.key("findings").begin_array();
    for (auto place = places.begin(); const record::Finding& finding : game.findings) {
        json.begin_object();
        json.key("severity").text(finding.severity() == record::Severity::error ? "error" : "warning");
        json.key("message").text(finding.message);
        json.texts("suggestions", finding.suggestions);
        if (place->node) json.key("node").count(*place->node);
        if (place->instead) json.key("instead").count(*place->instead);
        json.end_object();
        ++place;
    }
    json.end_array();
}

}  // namespace

void write_play(const record::Game& game, record::Walker& walker, std::string_view notation, text::JsonOutput& json) {
    const record::MoveTree tree{game};
    std::string result = game.result;
    json.key("nodes").begin_array();
    if (game.has_board) {
        result = NodeWriter{game, tree, notation, walker, json}.write_nodes();
    } else {
        json.begin_object();
        json.end_object();
    }
    json.end_array();
    json.key("result").text(result);
    write_placed_findings(game, tree, json);
}

void write_legal_moves(games::Position& position, text::JsonOutput& json) {
    const Written parent = Written::of(position, position.diagram(), 0);
    json.begin_array();
    for (std::size_t move = 0, count = position.count_moves(); move < count; ++move) {
        position.play_nth(move);
        const games::Diagram diagram = position.diagram();
        json.begin_object();
        json.key("move").text(position.spell_last(games::Notation::standard));
        write_board(diagram, Written::of(position, diagram, 0), &parent, json);
        json.end_object();
        position.undo();
    }
    json.end_array();
}

}  // namespace movetext::formats

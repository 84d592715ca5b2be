#include "tools/edit/lines.hpp"

#include <algorithm>

#include "record/builder.hpp"
#include "text/strings.hpp"
#include "tools/edit/tag_sheet.hpp"
#include "tools/usage_error.hpp"

namespace movetext::edit {
namespace {

using record::Line;
using record::Node;

std::size_t plies_of(const record::Move& move) {
    return move.counts() ? 1 : 0;
}

void recount(record::Game& game) {
    game.plies = 0;
    for (const record::Move move : game.main_line().moves()) game.plies += plies_of(move);
    if (game.tag("PlyCount")) TagSheet{game}.set("PlyCount", std::to_string(game.plies));
}

/// Copies the nodes of a line as far as its first `plies` half-moves, with their notes.
void copy_plies(std::span<const Node> nodes, std::size_t plies, record::Builder& out) {
    std::size_t last_move = 0;
    for (const Node* node = nodes.data(); node != nodes.data() + nodes.size(); node = node->next()) {
        if (node->kind == Node::Kind::move) {
            if (plies == 0) return;
            last_move = plies_of({node});
            plies -= last_move;
        }
        out.add(*node);
        if (node->kind != Node::Kind::open) continue;
        copy_plies(Line::opened_by(*node).nodes, plies + last_move, out);
        out.close();
    }
}

class LineSplitter {
public:
    LineSplitter(const record::Game& game, const std::function<bool(const record::Game&)>& visit)
        : line_{game}, visit_{visit} {
        line_.nodes.clear();
    }

    bool follow(Line line) {
        struct Fork {
            std::size_t shared_nodes;
            Line variation;
        };
        std::vector<Fork> forks;
        std::vector<Node>& nodes = line_.nodes;
        std::size_t last_move = nodes.size();
        for (const Node* node = line.nodes.data(); node != std::to_address(line.nodes.end()); node = node->next()) {
            if (node->kind == Node::Kind::move) last_move = nodes.size();
            if (node->kind != Node::Kind::open) {
                nodes.push_back(*node);
            } else if (const Line variation = Line::opened_by(*node); !variation.moves().empty()) {
                forks.push_back({last_move, variation});
            } else {
                for (const Node& comment : variation.opening().comments()) nodes.push_back(comment);
            }
        }
        recount(line_);
        if (!visit_(line_)) return false;
        leave_unfinished(line_);

        const std::vector<Node> whole = nodes;
        for (const Fork& fork : forks) {
            nodes.assign(whole.data(), whole.data() + fork.shared_nodes);
            if (!follow(fork.variation)) return false;
        }
        return true;
    }

private:
    record::Game line_;
    const std::function<bool(const record::Game&)>& visit_;
};

}  // namespace

PlyRange PlyRange::parse(std::string_view written) {
    const auto ends = text::split(written, '-');
    const auto bound = [](std::string_view digits, std::size_t usual) {
        return digits.empty() ? usual : static_cast<std::size_t>(text::parse_count(digits).value_or(0));
    };
    const PlyRange range{bound(ends.front(), 1), bound(ends.back(), SIZE_MAX / 2)};
    if (ends.size() == 2 && written != "-" && range.first > 0 && range.first <= range.last) return range;
    throw tools::UsageError{"--plies: \"{}\" is no range of half-moves such as 1-20 or 21-", written};
}

bool keep_plies(record::Game& game, PlyRange range, record::Walker& walker) {
    std::span<const Node> rest = game.nodes;
    std::size_t dropped = 0;
    walker.start(game);
    for (const record::Move move : game.main_line().moves()) {
        if (range.first == 1 || dropped + plies_of(move) >= range.first) break;
        dropped += plies_of(walker.play(move));
        rest = {std::to_address(move.notes.nodes.end()), game.nodes.data() + game.nodes.size()};
    }
    walker.settle();

    std::vector<Node> kept;
    record::Builder builder{kept};
    copy_plies(rest, range.last - range.first + 1, builder);
    if (kept.size() == game.nodes.size()) return false;
    if (dropped > 0) {
        game.start_fen = game.keep(walker.position().fen());
        TagSheet{game}.set("FEN", game.start_fen);
    }
    game.nodes = std::move(kept);
    recount(game);
    return true;
}

void for_each_line(const record::Game& game, const std::function<bool(const record::Game&)>& visit) {
    LineSplitter{game, visit}.follow(game.main_line());
}

void leave_unfinished(record::Game& game) {
    TagSheet sheet{game};
    sheet.set("Result", "*");
    sheet.remove_if([](const record::Tag& tag) { return tag.name == "Termination"; });
    game.result = "*";
    game.ending.reset();
}

}  // namespace movetext::edit

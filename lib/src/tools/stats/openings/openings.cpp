#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

#include "games/notation/wording.hpp"
#include "query/search/per_variant.hpp"
#include "text/strings.hpp"
#include "tools/stats/report.hpp"
#include "tools/stats/score.hpp"
#include "tools/stats/stats.hpp"

namespace movetext::stats {
namespace {

/// Spells the first moves of a line, up to any new set-up.
struct OpeningVisitor {
    const query::Subject& subject;
    std::size_t depth;
    std::vector<std::string>& moves;
    std::vector<std::vector<std::string>>* side_lines;  ///< for the lines that branch off within them, if they count

    bool operator()(const record::Ply& ply) const {
        for (const record::Node& open : ply.notes.variations()) {
            if (side_lines == nullptr || !record::Line::opened_by(open).opening().set_ups().empty()) continue;
            std::vector<std::string> branch = moves;
            subject.walker->walk_variation(open, OpeningVisitor{subject, depth, branch, side_lines});
            side_lines->push_back(std::move(branch));
        }
        moves.emplace_back(subject.walker->spell(subject.notation));
        return moves.size() < depth && ply.notes.set_ups().empty();
    }
};

/// The games that began with some moves.
struct Branch {
    std::string move;
    LineScore results;  ///< for the side that moves first
    std::vector<Branch> replies;
    std::uint64_t last_game = 0;

    std::uint64_t games() const { return results.score.games(); }

    /// A game counts once, however many of its lines pass here.
    void count(const GameFacts& game, std::uint64_t number) {
        if (std::exchange(last_game, number) != number) results.add(game, game.variant->first_mover);
    }

    Branch& after(const std::string& reply) {
        const auto found = std::ranges::find(replies, reply, &Branch::move);
        return found != replies.end() ? *found : replies.emplace_back(Branch{reply});
    }

    /// Adds the branch's keys to `node`, with the commonest replies first.
    Json value(Json node, std::uint64_t least_games) {
        results.write(node);
        std::ranges::sort(replies, {}, [](const Branch& reply) { return std::pair{~reply.games(), reply.move}; });
        Json& moves = node["moves"] = Json::array();
        for (Branch& reply : replies) {
            if (reply.games() >= least_games) moves.push_back(reply.value({{"san", reply.move}}, least_games));
        }
        return node;
    }
};

/// A row for the node and for each below it. Their `moves` are the line that leads there.
void add_tree_rows(Json& node, const Json& variant, int plies, const std::string& line, Json& rows) {
    Json replies = std::exchange(node["moves"], line);
    node.update({{"variant", variant}, {"plies", plies}});
    rows.push_back(std::move(node));
    for (Json& reply : replies)
        add_tree_rows(reply, variant, plies + 1, line + (plies > 0 ? " " : "") + reply.value("san", ""), rows);
}

class Openings final : public Report {
public:
    Openings(const tools::StatsOptions& options, bool shorten) : options_{options}, shorten_{shorten} {}

    std::optional<GameFacts> facts_of(const query::Subject& subject, games::Side /*seat*/) const override {
        constexpr std::size_t usual_depth = 6;
        const record::Game& game = subject.game;
        record::Walker& walker = *subject.walker;
        GameFacts facts = GameFacts::of(game);
        if (!game.has_board || walker.start(game).key_at(0) != usual_start_[*game.variant]) return facts;
        std::vector<std::string> moves;
        if (walker.position().steps() == 0) {  // or else a set-up stands before the first move
            walker.walk_on(OpeningVisitor{subject, options_.depth.value_or(usual_depth), moves,
                                          options_.variations ? &facts.openings : nullptr});
        }
        facts.openings.push_back(std::move(moves));
        return facts;
    }

    void add(const GameFacts& game) override {
        if (game.openings.empty()) {
            ++left_out_;
            return;
        }
        Tree& tree = trees_[game.variant->name];
        tree.variant = game.variant;
        ++games_;
        for (const std::vector<std::string>& moves : game.openings) {
            Branch* branch = &tree.start;
            branch->count(game, games_);
            for (const std::string& move : moves) {
                branch = &branch->after(move);
                branch->count(game, games_);
            }
        }
    }

    Json finish() override {
        Json roots = Json::array();
        for (auto& [name, tree] : trees_)
            roots.push_back(tree.start.value({{"variant", name}}, least_shown(tree.start.games())));
        return {{"openings", std::move(roots)}, {"left_out", left_out_}};
    }

    std::vector<Section> sections(Json value) const override {
        std::vector<Section> all;
        for (Json& root : value["openings"]) all.push_back(tree_section(root));
        note_left_out(value["left_out"], "without the usual start", all);
        return all;
    }

    std::string csv(Json value) const override {
        Json rows;
        for (Json& root : value["openings"]) add_tree_rows(root, root.value("variant", ""), 0, "", rows);
        return csv_of(rows, {"variant", "plies", "moves", "games", "white", "draws", "black", "score"});
    }

private:
    struct Tree {
        const games::Variant* variant = nullptr;
        Branch start;
    };

    std::uint64_t least_shown(std::uint64_t games) const {
        return options_.least_games.value_or(shorten_ ? (games + 99) / 100 : 1);
    }

    Section tree_section(Json& root) const {
        constexpr int bar_width = 16;
        const games::Variant& variant = *trees_.at(root["variant"]).variant;
        const std::uint64_t games = root["games"];
        Json rows;
        add_tree_rows(root, variant.name, 0, "", rows);
        for (Json& row : rows) {
            const int ply = row.value("plies", 0) - 1;
            row["san"] = ply < 0 ? "All games"
                                 : fmt::format("{:{}}{} {}", "", ply, games::move_number(ply), row.value("san", ""));
            row["bar"] = bar(row["games"], games, bar_width);
        }
        std::vector<Column> columns = LineScore::columns(variant, variant.first_mover);
        columns.push_back({"", "bar", Style::bar});
        Section section{.table = table_of(rows, columns)};
        if (const std::uint64_t least = least_shown(games); least > 1)
            section.notes = {fmt::format("Lines of fewer than {} games are not shown.", text::with_commas(least))};
        return section;
    }

    const tools::StatsOptions& options_;
    bool shorten_;
    mutable query::PerVariant<std::uint64_t> usual_start_{
        [](const games::Variant& variant) { return variant.start()->key(); }};
    std::map<std::string, Tree> trees_;
    std::uint64_t games_ = 0;
    std::uint64_t left_out_ = 0;
};

}  // namespace

std::unique_ptr<Report> openings_report(const tools::StatsOptions& options, bool shorten) {
    return std::make_unique<Openings>(options, shorten);
}

}  // namespace movetext::stats

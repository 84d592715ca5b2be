#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "formats/csv.hpp"
#include "games/notation/wording.hpp"
#include "text/strings.hpp"
#include "tools/stats/report.hpp"
#include "tools/stats/table.hpp"

namespace movetext::stats {
namespace {

/// The games that began with some moves.
struct Branch {
    std::string move;
    Score score;  ///< of the side that moves first
    std::array<std::uint64_t, 2> wins{};
    std::vector<Branch> replies;

    void count(const Sample& sample) {
        score.add(sample, sample.variant->first_mover);
        if (sample.winner <= Winner::black) ++wins[static_cast<std::size_t>(sample.winner)];
    }

    Branch& after(const std::string& reply) {
        const auto found = std::find_if(replies.begin(), replies.end(), [&](auto& own) { return own.move == reply; });
        return found != replies.end() ? *found : replies.emplace_back(Branch{reply});
    }

    std::vector<const Branch*> commonest_replies(std::uint64_t least_games) const {
        std::vector<const Branch*> kept;
        for (const Branch& reply : replies) {
            if (reply.score.games() >= least_games) kept.push_back(&reply);
        }
        std::sort(kept.begin(), kept.end(), [](const Branch* a, const Branch* b) {
            return a->score.games() != b->score.games() ? a->score.games() > b->score.games() : a->move < b->move;
        });
        return kept;
    }
};

struct Tree {
    const games::Variant* variant = nullptr;
    Branch start;
};

Row branch_row(std::string label, const Branch& branch, std::uint64_t all_games) {
    constexpr int bar_width = 16;
    const Score& score = branch.score;
    return {std::move(label),
            text::with_commas(score.games()),
            text::with_commas(branch.wins[0]),
            text::with_commas(score.draws),
            text::with_commas(branch.wins[1]),
            percent_text(score.percent()),
            bar(score.games(), all_games, bar_width)};
}

class Openings final : public Report {
public:
    explicit Openings(std::optional<std::uint64_t> least_games) : least_games_{least_games} {}

    void add(const Sample& sample) override {
        if (!sample.opening) {
            ++left_out_;
            return;
        }
        Tree& tree = trees_[sample.variant->name];
        tree.variant = sample.variant;
        Branch* branch = &tree.start;
        branch->count(sample);
        for (const std::string& move : *sample.opening) {
            branch = &branch->after(move);
            branch->count(sample);
        }
    }

    std::string as_text(bool color) const override {
        std::vector<std::string> parts;
        for (const auto& entry : trees_) parts.push_back(tree_text(entry.second, color));
        if (left_out_ > 0)
            parts.push_back(fmt::format("Left out: {} without the usual start\n", text::counted(left_out_, "game")));
        return parts.empty() ? "0 games\n" : text::join(parts, "\n");
    }

    std::string as_json() const override {
        text::JsonOutput json;
        json.begin_object();
        json.key("openings").begin_array();
        for (const auto& [name, tree] : trees_) {
            json.begin_object();
            json.key("variant").text(name);
            write_branch(tree.start, json);
            json.end_object();
        }
        json.end_array();
        json.key("left_out").count(left_out_);
        json.end_object();
        return json_line(json);
    }

    std::string as_csv() const override {
        std::string out = "variant,plies,moves,games,white,draws,black,score\n";
        for (const auto& [name, tree] : trees_) {
            std::vector<std::string> moves;
            write_rows(name, tree.start, moves, out);
        }
        return out;
    }

private:
    std::string tree_text(const Tree& tree, bool color) const {
        const std::uint64_t games = tree.start.score.games();
        const std::uint64_t least = least_games_.value_or((games + 99) / 100);
        std::vector<Row> rows{branch_row("All games", tree.start, games)};
        const auto add_replies = [&](const auto& self, const Branch& branch, int ply) -> void {
            for (const Branch* reply : branch.commonest_replies(least)) {
                const std::string label = fmt::format("{:{}}{} {}", "", ply, games::move_number(ply), reply->move);
                rows.push_back(branch_row(label, *reply, games));
                self(self, *reply, ply + 1);
            }
        };
        add_replies(add_replies, tree.start, 0);
        const games::Variant& variant = *tree.variant;
        const Row heading{variant.name,          "Games",
                          variant.side_names[0], "Drawn",
                          variant.side_names[1], "For " + variant.side_name(variant.first_mover)};
        const std::string table = text_table(heading, rows, "lrrrrrl", color);
        return least <= 1
                   ? table
                   : fmt::format("{}Lines of fewer than {} games are not shown.\n", table, text::with_commas(least));
    }

    void write_branch(const Branch& branch, text::JsonOutput& json) const {
        json.key("games").count(branch.score.games());
        json.key("white").count(branch.wins[0]);
        json.key("draws").count(branch.score.draws);
        json.key("black").count(branch.wins[1]);
        if (const auto percent = branch.score.percent()) json.key("score").real(*percent);
        json.key("moves").begin_array();
        for (const Branch* reply : branch.commonest_replies(least_games_.value_or(1))) {
            json.begin_object();
            json.key("san").text(reply->move);
            write_branch(*reply, json);
            json.end_object();
        }
        json.end_array();
    }

    void write_rows(const std::string& variant, const Branch& branch, std::vector<std::string>& moves,
                    std::string& out) const {
        formats::write_csv_row(
            Row{variant, std::to_string(moves.size()), text::join(moves, " "), std::to_string(branch.score.games()),
                std::to_string(branch.wins[0]), std::to_string(branch.score.draws), std::to_string(branch.wins[1]),
                number_text(branch.score.percent())},
            out);
        for (const Branch* reply : branch.commonest_replies(least_games_.value_or(1))) {
            moves.push_back(reply->move);
            write_rows(variant, *reply, moves, out);
            moves.pop_back();
        }
    }

    std::optional<std::uint64_t> least_games_;
    std::map<std::string, Tree> trees_;
    std::uint64_t left_out_ = 0;
};

}  // namespace

std::unique_ptr<Report> openings_report(std::optional<std::uint64_t> least_games) {
    return std::make_unique<Openings>(least_games);
}

}  // namespace movetext::stats

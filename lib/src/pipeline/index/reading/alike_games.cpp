#include "pipeline/index/reading/alike_games.hpp"

#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "pipeline/index/dictionary.hpp"

namespace movetext::pipeline::index {
namespace {

/// The lines from the usual start that a segment's games have taken so far, as long as a landmark may follow. A line
/// that many games share is played once.
class OpeningTree {
public:
    /// The last landmark of a line, by its key, and the move that was played there. Either may be missing.
    using Exit = std::pair<std::optional<std::uint64_t>, std::optional<Step>>;

    OpeningTree(const Landmarks& landmarks, const Steps& steps)
        : landmarks_{landmarks}, steps_{steps}, position_{landmarks.variant->start()} {
        branches_.add(UINT64_MAX);
        add_node({});
        nodes_.front().goes_on = true;
    }

    /// As a number among exits().
    std::uint32_t exit_of(const Numbers& line) {
        std::uint32_t node = 0;
        std::optional<std::size_t> played;
        for (std::size_t ply = 0; ply < line.size() && nodes_[node].goes_on; ++ply) {
            require(line[ply] < steps_.steps.size());
            const std::uint32_t parent = std::exchange(node, branches_.add(line[ply] << 32 | node));
            if (node < nodes_.size()) continue;
            if (!played) position_->reset();
            for (std::size_t at = played.value_or(0); at <= ply; ++at) steps_.play(steps_[line[at]], *position_);
            played = ply + 1;
            Exit exit = exits_[nodes_[parent].exit];
            if (exit.first && !exit.second) exit.second = steps_[line[ply]];
            add_node(exit);
        }
        return nodes_[node].exit;
    }

    const std::vector<Exit>& exits() const { return exits_; }

private:
    struct Node {
        std::uint32_t exit = 0;
        bool goes_on = false;
    };

    void add_node(Exit exit) {
        const bool is_landmark = landmarks_.has(*position_);
        if (is_landmark) exit = {position_->key(), std::nullopt};
        const auto [number, is_new] = numbers_.try_emplace(exit, exits_.size());
        if (is_new) exits_.push_back(exit);
        nodes_.push_back({number->second, is_landmark || landmarks_.may_follow(*position_)});
    }

    const Landmarks& landmarks_;
    const Steps& steps_;
    std::unique_ptr<games::Position> position_;
    Dictionary<std::uint64_t> branches_{
        4000};  ///< a step's number above its parent; their numbers are those of the nodes
    std::vector<Node> nodes_;
    std::map<Exit, std::uint32_t> numbers_;
    std::vector<Exit> exits_;
};

}  // namespace

void fold_alike_games(const Landmarks& landmarks, SegmentReader& games, GivenSoFar& so_far, Plan& plan) {
    const Segment& segment = games.segment();
    if (plan.sure.count() <= segment.games() / 8) return;
    const Numbers kinds = games.body().numbers(segment.kind);
    const TextList records = games.body().texts(segment.records);
    const Steps steps = games.steps();
    OpeningTree tree{landmarks, steps};
    std::vector<std::size_t*> seen;     // by exit
    Dictionary<std::uint64_t> groups;   // an exit above a kind
    std::vector<std::uint64_t*> likes;  // by group
    GameSet folded{segment.games()};
    plan.sure.for_each([&](std::size_t game) {
        const std::uint64_t kind = kinds[game];
        const record::Verdict& verdict = games.verdict(kind);
        if (verdict.variant != landmarks.variant || !verdict.has_board || segment.kinds[kind].kind.has_fens) return;
        const std::uint32_t exit = tree.exit_of(steps.line(records[game]));
        while (seen.size() <= exit) {
            const auto [key, move] = tree.exits()[seen.size()];
            // The number of a word holds only in its segment.
            const std::string played = !move                   ? ""
                                       : *move < step::is_word ? packed(*move)
                                                               : std::string{steps.words[*move - step::is_word]};
            seen.push_back(&so_far.exits[{key.value_or(0), played}]);
        }
        if (++*seen[exit] <= landmarks.games_wanted) return;
        const std::uint32_t group = groups.add(std::uint64_t{exit} << 32 | kind);
        if (group == likes.size()) return likes.push_back(&plan.likes[game]);
        ++*likes[group];
        folded.add(game);
    });
    plan.given = std::move(plan.given) - folded;
    plan.sure = std::move(plan.sure) - folded;
}

}  // namespace movetext::pipeline::index

#pragma once

#include <deque>
#include <map>

#include "tools/edit/arrangement.hpp"
#include "tools/edit/game_editor.hpp"
#include "tools/edit/merged_game.hpp"

namespace movetext::edit {

/// Keeps a tree for each variant and start, and a further one when that is full.
class Merger {
public:
    explicit Merger(const Plan& plan) : plan_{plan} {}

    /// Whether the game begins a tree, which then stands in its place. MergedGame must accept it.
    bool add(const record::Game& game, std::string_view text, tools::LineEnd line_end, const pipeline::Origin& origin);
    /// Hands over the merged games, and begins anew.
    void conclude(Arrangement& arrangement);

    std::uint64_t games() const { return games_; }
    std::uint64_t trees() const { return trees_begun_; }
    bool overflowed() const { return overflowed_; }

private:
    struct Tree {
        MergedGame moves;
        std::string first_text;  ///< which stays as it is if nothing in it or after it is joined
        tools::LineEnd line_end;
        pipeline::Origin origin;
    };

    const Plan& plan_;
    record::Walker walker_;
    std::deque<Tree> trees_;
    std::map<std::pair<const games::Variant*, std::uint64_t>, Tree*> by_start_;
    std::uint64_t games_ = 0;
    std::uint64_t trees_begun_ = 0;
    bool overflowed_ = false;
};

}  // namespace movetext::edit

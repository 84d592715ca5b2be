#include "tools/edit/merger.hpp"

namespace movetext::edit {

bool Merger::add(const record::Game& game, std::string_view text, tools::LineEnd line_end,
                 const pipeline::Origin& origin) {
    ++games_;
    Tree*& tree = by_start_[{game.variant, walker_.start(game).key()}];
    if (tree != nullptr && tree->moves.has_room_for(game)) {
        tree->moves.add(game, walker_);
        return false;
    }
    overflowed_ = overflowed_ || tree != nullptr;
    tree = &trees_.emplace_back(Tree{{game, walker_}, std::string{text}, line_end, origin});
    ++trees_begun_;
    return true;
}

void Merger::conclude(Arrangement& arrangement) {
    for (by_start_.clear(); !trees_.empty(); trees_.pop_front()) {
        Tree& tree = trees_.front();
        GameEditor editor{plan_, tree.origin.named_pdn(), walker_};
        const std::string text =
            !tree.moves.has_joined_lines()
                ? tree.first_text
                : tools::exported(tree.moves.merged(walker_), tree.origin.named_pdn(), tree.line_end, walker_);
        const record::Game game = editor.read(text);
        arrangement.add_moving(text, tools::part_of(game), plan_.order.key_of({game, tree.origin.name, &walker_}));
    }
}

}  // namespace movetext::edit

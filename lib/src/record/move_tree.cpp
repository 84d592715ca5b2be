#include "record/move_tree.hpp"

#include <algorithm>
#include <utility>

namespace movetext::record {

MoveTree::MoveTree(const Game& game) {
    if (!game.has_board) return;
    std::vector<std::pair<Line, Id>> waiting{{game.main_line(), start}};
    for (bool main_line = true; !waiting.empty(); main_line = false) {
        auto [line, parent] = waiting.back();
        waiting.pop_back();
        std::optional<Line> opened = main_line ? std::nullopt : std::optional{line};
        for (const Move move : line.moves()) {
            const auto first = std::ssize(waiting);
            for (const Node& open : move.notes.variations()) waiting.emplace_back(Line::opened_by(open), parent);
            std::reverse(waiting.begin() + first, waiting.end());
            parent = add(parent, *move.node);
            branches_.back().source = move;
            branches_.back().variation = std::exchange(opened, std::nullopt);
        }
    }
}

void MoveTree::clear() {
    branches_.assign(1, {});
    notes_.clear();
}

std::optional<MoveTree::Id> MoveTree::find_reply(Id parent, games::MoveCode code) const {
    for (Id reply = branches_[parent].first_reply; reply != 0; reply = branches_[reply].alternative) {
        if (branches_[reply].move.value == code) return reply;
    }
    return std::nullopt;
}

std::vector<MoveTree::Id> MoveTree::replies(Id parent) const {
    std::vector<Id> all;
    for (Id reply = branches_[parent].first_reply; reply != 0; reply = branches_[reply].alternative)
        all.push_back(reply);
    return all;
}

std::vector<MoveTree::Id> MoveTree::path_to(Id move) const {
    std::vector<Id> path;
    for (; move != start; move = branches_[move].parent) path.push_back(move);
    return {path.rbegin(), path.rend()};
}

MoveTree::Id MoveTree::end_of_line(Id from) const {
    while (branches_[from].first_reply != 0) from = branches_[from].first_reply;
    return from;
}

Ply MoveTree::play(Id move, Walker& walker) const {
    walker.settle();
    if (branches_[move].variation) walker.follow_set_ups(branches_[move].variation->opening());
    return walker.play(branches_[move].source);
}

void MoveTree::write_move(Id move, Builder& builder) const {
    auto note = std::ranges::lower_bound(notes_, move, {}, &Note::move);
    const auto write_notes = [&](Place last) {
        for (; note != notes_.end() && note->move == move && note->place <= last; ++note) builder.add(note->node);
    };
    write_notes(Place::before);
    if (move != start) builder.add(branches_[move].move);
    write_notes(Place::after);
}

void MoveTree::write(std::vector<Node>& nodes) {
    struct Fork {
        Id main;
        Id last_written;
    };
    const auto is_only_reply = [](const Branch& branch) { return branch.alternative == 0; };
    if (notes_.empty() && std::ranges::all_of(branches_, is_only_reply)) {
        // Most games are one bare line, whose moves can only have come in their order.
        const std::size_t first = nodes.size();
        nodes.resize(first + last_added());
        std::ranges::transform(std::span{branches_}.subspan(1), nodes.data() + first, &Branch::move);
        return;
    }
    std::ranges::stable_sort(notes_, {}, [](const Note& note) { return std::pair{note.move, note.place}; });
    Builder builder{nodes};
    std::vector<Fork> forks;
    write_move(start, builder);
    for (Id move = branches_[start].first_reply; move != 0 || !forks.empty();) {
        if (move == 0) {
            builder.close();
        } else if (write_move(move, builder); branches_[move].alternative == 0) {
            move = branches_[move].first_reply;
            continue;
        } else {
            forks.push_back({move, move});
        }
        Fork& fork = forks.back();
        fork.last_written = branches_[fork.last_written].alternative;
        if (fork.last_written == 0) {
            move = branches_[fork.main].first_reply;
            forks.pop_back();
        } else {
            builder.open();
            write_move(fork.last_written, builder);
            move = branches_[fork.last_written].first_reply;
        }
    }
}

}  // namespace movetext::record

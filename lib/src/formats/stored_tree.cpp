#include "formats/stored_tree.hpp"

#include <algorithm>

namespace movetext::formats {

void StoredTree::clear() {
    moves_.assign(1, {});
    notes_.clear();
}

StoredTree::Id StoredTree::add(Id parent, const record::Node& word) {
    moves_.push_back({word});
    Move& before = moves_[parent];
    (before.first_reply == 0 ? before.first_reply : moves_[before.last_reply].alternative) = last_added();
    return before.last_reply = last_added();
}

StoredTree::Id StoredTree::end_of_main_line() const {
    Id move = start;
    while (moves_[move].first_reply != 0) move = moves_[move].first_reply;
    return move;
}

void StoredTree::write_move(Id move, record::Builder& builder) const {
    auto note = std::ranges::lower_bound(notes_, move, {}, &Note::move);
    const auto write_notes = [&](Place last) {
        for (; note != notes_.end() && note->move == move && note->place <= last; ++note) builder.add(note->node);
    };
    write_notes(Place::before);
    if (move != start) builder.add(moves_[move].word);
    write_notes(Place::after);
}

void StoredTree::write(std::vector<record::Node>& draft) {
    struct Fork {
        Id main;
        Id last_written;
    };
    std::ranges::stable_sort(notes_, {}, [](const Note& note) { return std::pair{note.move, note.place}; });
    record::Builder builder{draft};
    std::vector<Fork> forks;
    write_move(start, builder);
    for (Id move = moves_[start].first_reply; move != 0 || !forks.empty();) {
        if (move == 0) {
            builder.close();
        } else if (write_move(move, builder); moves_[move].alternative == 0) {
            move = moves_[move].first_reply;
            continue;
        } else {
            forks.push_back({move, move});
        }
        Fork& fork = forks.back();
        fork.last_written = moves_[fork.last_written].alternative;
        if (fork.last_written == 0) {
            move = moves_[fork.main].first_reply;
            forks.pop_back();
        } else {
            builder.open();
            write_move(fork.last_written, builder);
            move = moves_[fork.last_written].first_reply;
        }
    }
}

}  // namespace movetext::formats

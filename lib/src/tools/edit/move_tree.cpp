#include "tools/edit/move_tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "record/limits.hpp"
#include "tools/edit/lines.hpp"
#include "tools/edit/tag_sheet.hpp"

namespace movetext::edit {
namespace {

using Kind = record::Node::Kind;

/// With its number and its brackets.
constexpr std::size_t bytes_of_move = 20;

std::size_t nesting_of(const record::Game& game) {
    std::size_t deepest = 0;
    std::size_t depth = 0;
    for (const record::Node& node : game.nodes) {
        if (node.kind == Kind::open) deepest = std::max(deepest, ++depth);
        if (node.kind == Kind::close) --depth;
    }
    return deepest;
}

}  // namespace

bool MoveTree::accepts(const record::Game& game) {
    return game.valid && std::ranges::find(game.nodes, Kind::set_up, &record::Node::kind) == game.nodes.end();
}

MoveTree::MoveTree(const record::Game& first, record::Walker& walker) : game_{first}, branches_(1) {
    game_.detach();
    game_.nodes.clear();
    game_.findings.clear();
    add(first, walker);
}

bool MoveTree::has_room_for(const record::Game& game) const {
    namespace limits = record::limits;
    constexpr std::size_t margin = limits::game_bytes / 8;  // for tags, and for the notes on transpositions
    return branches_.size() + game.nodes.size() <= limits::game_plies &&
           bytes_ + game.source.size() + game.nodes.size() * bytes_of_move + margin <= limits::game_bytes &&
           nesting_ + nesting_of(game) < limits::variation_depth;
}

void MoveTree::add(const record::Game& game, record::Walker& walker) {
    std::erase_if(game_.tags, [&](const record::Tag& tag) {
        return tag.name == "PlyCount" ||
               (game.tag(tag.name) != tag.value && (tag.name == "Red" || !decides_moves(tag)));
    });
    walker.start(game);
    add_notes(game, game.main_line().opening(), 0);
    add_line(game, game.main_line(), 0, walker);
    ++games_;
}

void MoveTree::add_line(const record::Game& game, record::Line line, Index from, record::Walker& walker) {
    // The line goes in before its variations, so that it is they that transpose into it.
    std::vector<Index> path{from};
    const std::size_t start = walker.position().steps();
    for (const record::Move move : line.moves()) {
        walker.play(move);
        // A pass that one record writes and another leaves out must not part their lines.
        const bool counts = (move.signs() & games::sign::uncounted) == 0;
        path.push_back(counts ? reply_to(path.back(), *move.node, walker.position().key()) : path.back());
    }
    walker.position().rewind(start);

    auto step = path.begin();
    bool opens_variation = line.nodes.data() != game.nodes.data();
    for (const record::Move move : line.moves()) {
        const Index before = std::exchange(from, *++step);
        walker.play(move);
        if (std::exchange(opens_variation, false)) add_notes(game, line.opening(), from, from != before);
        add_notes(game, move.notes, from);
        for (const record::Node& open : move.notes.variations()) {
            const record::Line variation = record::Line::opened_by(open);
            if (variation.moves().empty()) add_notes(game, variation.opening(), from);
            walker.position().branch();
            add_line(game, variation, before, walker);
            walker.position().rejoin();
        }
    }
}

MoveTree::Index MoveTree::reply_to(Index parent, const record::Node& move, std::uint64_t key) {
    Index last = 0;
    for (Index reply = branches_[parent].first_reply; reply != 0; reply = branches_[reply].next_sibling) {
        if (branches_[reply].move.value == move.value) return reply;
        last = reply;
    }
    const auto added = static_cast<Index>(branches_.size());
    (last == 0 ? branches_[parent].first_reply : branches_[last].next_sibling) = added;
    Branch branch{.move = {{}, Kind::move, move.value, move.signs},
                  .parent = parent,
                  .nesting = branches_[parent].nesting + (last == 0 ? 0 : 1)};
    nesting_ = std::max<std::size_t>(nesting_, branch.nesting);
    bytes_ += bytes_of_move;

    if (const Index earlier = positions_.emplace(key, added).first->second; earlier != added) {
        Index ancestor = parent;
        while (ancestor > earlier) ancestor = branches_[ancestor].parent;
        if (ancestor != earlier) branch.transposes_to = earlier;
        if (ancestor != earlier && branches_[parent].transposes_to == 0) {
            for (Index step = earlier; step != 0; step = branches_[step].parent) bytes_ += bytes_of_move;
        }
    }
    branches_.push_back(std::move(branch));
    return added;
}

void MoveTree::add_notes(const record::Game& game, record::Notes notes, Index branch, bool as_preface) {
    std::vector<record::Node>& kept = as_preface ? branches_[branch].preface : branches_[branch].notes;
    for (const record::Node& glyph : notes.glyphs()) {
        if (known_notes_.emplace(branch, fmt::format("${}", glyph.value)).second) kept.push_back(glyph);
    }
    for (const std::string& comment : game.comments(notes)) {
        if (!known_notes_.emplace(branch, "{" + comment).second) continue;
        kept.push_back(game_.make_node(Kind::comment, comment));
        bytes_ += comment.size() + bytes_of_move;
    }
}

record::Game MoveTree::merged(record::Walker& walker) const {
    record::Game game = game_;
    leave_unfinished(game);
    game.nodes = branches_[0].notes;
    record::Builder out{game.nodes};
    write_line(branches_[0].first_reply, game, out, walker);
    return game;
}

void MoveTree::write_line(Index first, record::Game& game, record::Builder& out, record::Walker& walker) const {
    for (Index main = first; main != 0; main = branches_[main].first_reply) {
        write_move(main, game, out, walker);
        for (Index other = branches_[main].next_sibling; other != 0; other = branches_[other].next_sibling) {
            out.open();
            write_move(other, game, out, walker);
            write_line(branches_[other].first_reply, game, out, walker);
            out.close();
        }
    }
}

void MoveTree::write_move(Index branch, record::Game& game, record::Builder& out, record::Walker& walker) const {
    const Branch& own = branches_[branch];
    for (const record::Node& comment : own.preface) out.add(comment);
    out.add(own.move);
    for (const record::Node& note : own.notes) out.add(note);
    // Two lines that go on alike are noted only where they meet.
    if (own.transposes_to == 0 || branches_[own.parent].transposes_to != 0) return;
    const std::string opening = "Transposes to";
    const auto is_noted = [&](Index some) {  // by an earlier merge
        const auto note = known_notes_.lower_bound({some, "{" + opening});
        return note != known_notes_.end() && note->first == some && note->second.starts_with("{" + opening);
    };
    if (!is_noted(branch) && !is_noted(own.transposes_to))
        out.add(game.make_node(Kind::comment, opening + moves_to(own.transposes_to, walker)));
}

std::string MoveTree::moves_to(Index branch, record::Walker& walker) const {
    std::vector<const record::Node*> moves;
    for (; branch != 0; branch = branches_[branch].parent) moves.push_back(&branches_[branch].move);
    std::ranges::reverse(moves);
    std::string words;
    walker.start(game_);
    for (const record::Node* move : moves) {
        const int half_move = walker.play({move}).half_move;
        if (half_move % 2 == 0 || words.empty())
            words += fmt::format(" {}{}", half_move / 2 + 1, half_move % 2 == 0 ? "." : "...");
        words.append(" ").append(walker.spell());
    }
    return words;
}

}  // namespace movetext::edit

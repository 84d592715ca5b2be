#include "tools/edit/merged_game.hpp"

#include <algorithm>

#include "games/notation/wording.hpp"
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

bool MergedGame::accepts(const record::Game& game) {
    return game.valid && std::ranges::find(game.nodes, Kind::set_up, &record::Node::kind) == game.nodes.end();
}

MergedGame::MergedGame(const record::Game& first, record::Walker& walker) : game_{first} {
    game_.detach();
    game_.nodes.clear();
    game_.findings.clear();
    add(first, walker);
}

bool MergedGame::has_room_for(const record::Game& game) const {
    namespace limits = record::limits;
    constexpr std::size_t margin = limits::game_bytes / 8;  // for tags, and for the notes on transpositions
    return facts_.size() + game.nodes.size() <= limits::game_plies &&
           bytes_ + game.source.size() + game.nodes.size() * bytes_of_move + margin <= limits::game_bytes &&
           nesting_ + nesting_of(game) < limits::variation_depth;
}

void MergedGame::add(const record::Game& game, record::Walker& walker) {
    std::erase_if(game_.tags, [&](const record::Tag& tag) {
        return games_ > 0 && game.tag(tag.name) != tag.value && (tag.name == "Red" || !decides_moves(tag));
    });
    walker.start(game);
    add_notes(game, game.main_line().opening(), 0, games::Side::white);
    add_line(game, game.main_line(), 0, walker);
    ++games_;
}

void MergedGame::add_line(const record::Game& game, record::Line line, Id from, record::Walker& walker) {
    // The line goes in before its variations, so that it is they that transpose into it.
    std::vector<Id> path{from};
    const std::size_t start = walker.position().steps();
    for (const record::Move move : line.moves()) {
        walker.play(move);
        // A pass that one record writes and another leaves out must not part their lines.
        path.push_back(move.counts() ? reply_to(path.back(), *move.node, walker.position().key()) : path.back());
    }
    walker.position().rewind(start);
    if (games_ == 0 && line.nodes.data() == game.nodes.data()) first_end_ = path.back();

    auto step = path.begin();
    bool opens_variation = line.nodes.data() != game.nodes.data();
    for (const record::Move move : line.moves()) {
        const Id before = std::exchange(from, *++step);
        const games::Side mover = walker.play(move).side;
        // What is written before a move of a main line reads back as a note on the move before.
        const bool is_aside = from != before && tree_[before].first_reply != from;
        if (std::exchange(opens_variation, false))
            add_notes(game, line.opening(), is_aside ? from : before, mover, is_aside ? Place::before : Place::after);
        add_notes(game, move.notes, from, mover);
        for (const record::Node& open : move.notes.variations()) {
            const record::Line variation = record::Line::opened_by(open);
            if (variation.moves().empty()) add_notes(game, variation.opening(), from, mover);
            walker.position().branch();
            add_line(game, variation, before, walker);
            walker.position().rejoin();
        }
        line_[facts_[from].depth] = from;
    }
}

MergedGame::Id MergedGame::reply_to(Id parent, const record::Node& move, std::uint64_t key) {
    const std::optional<Id> known = tree_.find_reply(parent, move.value);
    const Id reply = known ? *known : tree_.add(parent, {{}, Kind::move, move.value, move.signs});
    Facts facts{.depth = facts_[parent].depth + 1,
                .nesting = facts_[parent].nesting + (tree_[parent].first_reply == reply ? 0 : 1)};
    line_.resize(std::max<std::size_t>(line_.size(), facts.depth + 1));
    line_[facts.depth] = reply;
    joined_ |= known.has_value();
    if (known) return reply;

    nesting_ = std::max<std::size_t>(nesting_, facts.nesting);
    bytes_ += bytes_of_move;
    if (const Id earlier = positions_.emplace(key, reply).first->second; earlier != reply) {
        const std::uint32_t depth = facts_[earlier].depth;
        if (depth >= facts.depth || line_[depth] != earlier) facts.transposes_to = earlier;
        if (facts.transposes_to != 0 && facts_[parent].transposes_to == 0) bytes_ += depth * bytes_of_move;
    }
    facts_.push_back(facts);
    return reply;
}

void MergedGame::add_notes(const record::Game& game, record::Notes notes, Id move, games::Side mover, Place place) {
    for (const record::Node& glyph : notes.glyphs()) {
        if (glyphs_.emplace(move, glyph.value).second) tree_.annotate(move, Place::glyph, glyph);
    }
    if (!notes.comments().empty()) bytes_ += notes_[{move, place}].add(game, game.comments(notes), mover);
}

std::vector<std::string> MergedGame::comments_at(Id move, Place place) const {
    const auto found = notes_.find({move, place});
    return found != notes_.end() ? found->second.comments() : std::vector<std::string>{};
}

void MergedGame::note_transpositions(record::Walker& walker) {
    const std::string opening = "Transposes to";
    const auto is_noted = [&](Id move) {  // by an earlier merge
        return std::ranges::any_of(comments_at(move, Place::after),
                                   [&](const std::string& note) { return note.starts_with(opening); });
    };
    for (Id move = 1; move <= tree_.last_added(); ++move) {
        const Id other = facts_[move].transposes_to;
        // Two lines that go on alike are noted only where they meet.
        if (other == 0 || facts_[tree_[move].parent].transposes_to != 0 || is_noted(move) || is_noted(other)) continue;
        tree_.annotate(move, Place::after, game_.make_node(Kind::comment, opening + moves_to(other, walker)));
    }
}

record::Game MergedGame::merged(record::Walker& walker) {
    for (const auto& [spot, notes] : notes_) {
        const auto& [move, place] = spot;
        const std::vector<std::string> after =
            place == Place::before ? comments_at(move, Place::after) : std::vector<std::string>{};
        for (const std::string& comment : notes.comments()) {
            if (std::ranges::count(after, comment) == 0)
                tree_.annotate(move, place, game_.make_node(Kind::comment, comment));
        }
    }
    if (bytes_ < record::limits::game_bytes) note_transpositions(walker);  // one game alone may have no room for them
    if (games_ > 1 || first_end_ != tree_.end_of_line()) {
        std::erase_if(game_.tags, [](const record::Tag& tag) { return tag.name == "PlyCount"; });
        leave_unfinished(game_);
    }
    tree_.write(game_.nodes);
    return std::move(game_);
}

std::string MergedGame::moves_to(Id move, record::Walker& walker) const {
    std::string words;
    walker.start(game_);
    for (const Id step : tree_.path_to(move)) {
        const int half_move = walker.play({&tree_[step].move}).half_move;
        if (half_move % 2 == 0 || words.empty()) words += " " + games::move_number(half_move);
        words.append(" ").append(walker.spell());
    }
    return words;
}

}  // namespace movetext::edit

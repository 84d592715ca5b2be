#include "render/stepper.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "record/foreign_commands.hpp"
#include "render/captions.hpp"
#include "render/game_card.hpp"
#include "render/ink.hpp"
#include "render/prose.hpp"
#include "text/strings.hpp"

namespace movetext::render {
namespace {

using term::Key;

/// Each special key does what a letter does, as in vi and less.
int letter_for(Key key) {
    switch (key) {
        case Key::right: return 'l';
        case Key::left: return 'h';
        case Key::down: return 'j';
        case Key::up: return 'k';
        case Key::home: return 'g';
        case Key::end: return 'G';
        case Key::page_down: return 'n';
        case Key::page_up: return 'p';
        case Key::escape:
        case Key::closed: return 'q';
        default: return key == Key{' '} ? 'l' : static_cast<int>(key);
    }
}

/// The prose, then a line with the evaluation and the clock in place of their commands.
std::vector<std::string> readable_comments(record::Commentary commentary) {
    std::vector<std::string> facts;
    if (commentary.evaluation) facts.push_back("evaluation " + evaluation_caption(*commentary.evaluation));
    if (commentary.clock) facts.push_back("clock " + clock_caption(*commentary.clock));
    commentary.prose.push_back(text::join(facts, ", "));
    return std::move(commentary.prose);
}

}  // namespace

Stepper::Stepper(std::span<const record::Game> games, const BoardStyle& style, std::size_t moves, std::string notation)
    : games_{games},
      style_{style},
      notation_{std::move(notation)},
      tree_{games.front()},
      node_{static_cast<Id>(std::min<std::size_t>(moves, tree_.end_of_line()))} {}

bool Stepper::press(Key key) {
    const std::vector<Id> children = tree_.replies(node_);
    const std::size_t choices = std::max<std::size_t>(children.size(), 1);
    switch (letter_for(key)) {
        case 'l': go_to(children.empty() ? node_ : children[choice_]); break;
        case 'h': go_back(); break;
        case 'j': choice_ = (choice_ + 1) % choices; break;
        case 'k': choice_ = (choice_ + choices - 1) % choices; break;
        case 'g': go_to(0); break;
        case 'G': go_to(tree_.end_of_line(node_)); break;
        case 'u': leave_variation(); break;
        case 'n': open_game(game_ + 1); break;
        case 'p': open_game(game_ == 0 ? 0 : game_ - 1); break;
        case 'f': style_.flip = !style_.flip; break;
        case 'q': return false;
        default: break;
    }
    return true;
}

void Stepper::open_game(std::size_t game) {
    if (game == game_ || game >= games_.size()) return;
    game_ = game;
    tree_ = record::MoveTree{games_[game]};
    go_to(0);
}

std::optional<ShownMove> Stepper::play_to(Id node) const {
    walker_.start(game());
    std::optional<ShownMove> last;
    for (const Id move : tree_.path_to(node)) {
        const record::Ply ply = tree_.play(move, walker_);
        if (move == node) last = shown_move(ply, walker_, game().notation(notation_));
    }
    walker_.settle();
    return last;
}

void Stepper::go_to(Id node) {
    node_ = node;
    choice_ = 0;
}

/// The move that was taken back stays chosen, so that left and right undo each other.
void Stepper::go_back() {
    if (node_ == 0) return;
    const std::vector<Id> siblings = tree_.replies(tree_[node_].parent);
    choice_ = static_cast<std::size_t>(std::find(siblings.begin(), siblings.end(), node_) - siblings.begin());
    node_ = tree_[node_].parent;
}

void Stepper::leave_variation() {
    Id node = node_;
    while (node != 0 && !tree_[node].variation) node = tree_[node].parent;
    if (node != 0) go_to(tree_[node].parent);
}

std::vector<std::string> Stepper::card(std::size_t width) const {
    if (!game().has_board) return printable_lines(players_caption(game(), style_.ascii) + " has no board.", width);
    const std::optional<ShownMove> move = play_to(node_);
    const bool final = node_ == tree_.end_of_line();
    return game_card({walker_.position(), &game(), move ? &*move : nullptr, final}, style_, width);
}

/// From the chosen one on, if earlier ones would push it off the screen.
std::vector<std::string> Stepper::continuations() const {
    constexpr std::size_t most = 4;
    const std::vector<Id> children = tree_.replies(node_);
    const std::size_t first = choice_ < most ? 0 : choice_ + 1 - most;
    std::vector<std::string> lines;
    for (std::size_t i = first; i < std::min(children.size(), first + most); ++i) {
        const std::string move = numbered_move(*play_to(children[i]), style_.ascii);
        lines.push_back(i == choice_ ? "> " + inked(move, ink::bold, style_.color) : "  " + move);
    }
    if (first + most < children.size()) lines.back() += fmt::format("  (and {} more)", children.size() - first - most);
    return lines;
}

std::vector<std::string> Stepper::remarks() const {
    const record::MoveTree::Branch& node = tree_[node_];
    const std::optional<ShownMove> move = node_ == 0 ? std::nullopt : play_to(node_);
    std::vector<std::string> remarks = readable_comments(
        record::commentary_of(game(), comments_in_paragraphs(game(), move ? move->notes : game().main_line().opening()),
                              move ? move->side : games::Side::white));
    if (node.variation) {
        const std::vector<std::string> before = comments_in_paragraphs(game(), node.variation->opening());
        remarks.insert(remarks.begin(), before.begin(), before.end());
    }
    if (node_ != 0) return remarks;
    for (const record::Finding& finding : game().findings) {
        if (finding.severity() == record::Severity::error) remarks.push_back("Invalid: " + finding.message);
    }
    return remarks;
}

std::vector<std::string> Stepper::screen(std::size_t width, std::size_t height) const {
    std::vector<std::string> lines = card(width);
    for (std::string& line : continuations()) lines.push_back(std::move(line));
    for (const std::string& remark : remarks()) {
        for (const std::string_view paragraph : text::split(remark, '\n')) {
            for (std::string& line : printable_lines(paragraph, width)) lines.push_back(std::move(line));
        }
    }
    lines.resize(std::max<std::size_t>(height, 1) - 1);
    const std::string status = fmt::format(" Game {}/{}{}  {}  n/p game  f flip  q quit ", game_ + 1, games_.size(),
                                           node_ > tree_.end_of_line() ? ", variation (u leaves)" : "",
                                           style_.ascii ? "arrows step, choose" : "←→ step  ↑↓ choose");
    lines.push_back(inked(status, ink::reversed, style_.color));
    return lines;
}

}  // namespace movetext::render

#include <fmt/format.h>

#include <algorithm>

#include "record/builder.hpp"
#include "text/strings.hpp"
#include "tools/annotate/notes.hpp"
#include "tools/annotate/reference.hpp"

namespace movetext::annotate {
namespace {

constexpr std::uint32_t novelty_nag = 146;
/// Shows that the NAG is ours.
constexpr std::string_view marked_novelty = "Novelty (N).";

std::string precedent_words(const Precedents& before) {
    constexpr std::size_t most_moves = 5;
    std::vector<std::pair<std::string, Precedents::Choice>> moves{before.moves.begin(), before.moves.end()};
    std::ranges::stable_sort(moves, std::greater{}, [](const auto& entry) { return entry.second.games; });
    if (moves.empty())
        return fmt::format("{} ended here: {}.", text::counted(before.games, "game"), before.best.caption);
    if (before.games == 1) return fmt::format("Played before: {} in {}.", before.best.move, before.best.caption);
    std::vector<std::string> listed;
    for (const auto& [move, choice] : moves) {
        if (listed.size() == most_moves) {
            listed.push_back(fmt::format("and {} more", moves.size() - most_moves));
            break;
        }
        const std::string score =
            choice.finished == 0
                ? ""
                : fmt::format(", {}%", (50 * choice.half_points + choice.finished / 2) / choice.finished);
        listed.push_back(fmt::format("{} ({}{})", move, text::counted(choice.games, "game"), score));
    }
    return fmt::format("Played before: {}. Best game: {} in {}.", text::join(listed, ", "), before.best.move,
                       before.best.caption);
}

}  // namespace

void mark_novelty(record::Game& game, const std::optional<Novelty>& novelty) {
    const auto is_mark = [](const record::Node& node) {
        return node.kind == record::Node::Kind::glyph && node.value == novelty_nag;
    };
    record::rewrite_notes(game, [&](std::size_t move, std::vector<record::Node>& nodes) {
        const auto glyphs_end = [&] {
            return std::ranges::find_if(nodes, [](const auto& node) { return node.kind != record::Node::Kind::glyph; });
        };
        MoveNotes notes{game, nodes};
        if (notes.remove(Voice::reference).starts_with(marked_novelty)) {
            const auto end = glyphs_end();
            nodes.erase(std::remove_if(nodes.begin(), end, is_mark), end);
        }
        if (!novelty || novelty->move != move) return;
        bool marked = true;
        for (const record::Node& glyph : record::Notes{nodes}.glyphs()) marked &= !is_mark(glyph);
        if (marked) nodes.insert(glyphs_end(), record::Node{{}, record::Node::Kind::glyph, novelty_nag});
        notes.add(Voice::reference,
                  fmt::format("{} {}", marked ? marked_novelty : "Novelty.", precedent_words(novelty->before)));
    });
}

}  // namespace movetext::annotate

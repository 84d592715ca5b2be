#include <algorithm>

#include "query/search.hpp"
#include "query/stretches.hpp"
#include "text/strings.hpp"

namespace movetext::query {
namespace {

/// The board, the turn, castling and en passant.
constexpr std::size_t whole_fen_fields = 4;

/// A position of which only the board is known, and perhaps the next few fields of its FEN.
class PartialPosition {
public:
    PartialPosition(const games::Position& position, std::size_t fields, bool with_hands)
        : diagram_{position.diagram()}, fen_{position.fen()}, fields_{fields}, with_hands_{with_hands} {}

    bool operator()(const games::Position& game) const {
        const auto vacant = count_vacant(diagram_);
        return any_stretch(game, [&](const games::Diagram& diagram, std::size_t first, std::size_t end) {
            if (count_vacant(diagram) != vacant) return false;
            for (std::size_t step = first; step < end; ++step) {
                if (same_men(game.diagram_at(step)) && same_fields(game, step)) return true;
            }
            return false;
        });
    }

private:
    static std::ptrdiff_t count_vacant(const games::Diagram& diagram) {
        return std::count(diagram.cells.begin(), diagram.cells.end(), games::Diagram::empty);
    }

    bool same_men(const games::Diagram& diagram) const {
        return diagram.cells == diagram_.cells && (!with_hands_ || diagram.hands == diagram_.hands);
    }

    bool same_fields(const games::Position& game, std::size_t step) const {
        if (fields_ == 1) return true;
        const auto then = game.clone();
        then->rewind(step);
        const std::string fen = then->fen();
        auto found = text::words(fen);
        auto wanted = text::words(fen_);
        found.resize(fields_);
        wanted.resize(fields_);
        return std::equal(found.begin() + 1, found.end(), wanted.begin() + 1);
    }

    games::Diagram diagram_;
    std::string fen_;
    std::size_t fields_;
    bool with_hands_;
};

/// The side that is not to move may not be in check, so a bare board is tried with each.
games::SetUpOutcome set_up_board(games::Position& position, const std::string& board) {
    const bool turn_first = position.variant().script == games::Script::draughts;
    const auto outcome = position.set_up(turn_first ? "W:" + board : board + " w");
    return outcome || !position.set_up(turn_first ? "B:" + board : board + " b") ? outcome : games::SetUpOutcome{};
}

/// Of a FEN in ranks, those that it has; of any other form, one for a bare board and else all.
std::size_t fields_given(games::Position& position, std::string_view fen) {
    if (position.variant().script == games::Script::draughts) return fen.find(':') == 1 ? whole_fen_fields : 1;
    if (fen.find('/') != std::string_view::npos) return text::words(fen).size();
    return position.set_up(fen) ? whole_fen_fields : 1;
}

}  // namespace

Search position_search(const games::Variant& variant, std::string_view fen) {
    fen = text::trim(fen);
    if (fen.empty()) return tl::unexpected<std::string>{"it is empty"};
    const auto position = variant.start();
    const std::size_t fields = fields_given(*position, fen);
    const auto outcome = fields == 1 ? set_up_board(*position, std::string{fen}) : position->set_up(fen);
    if (!outcome) return tl::unexpected{outcome.error()};
    if (fields < whole_fen_fields) return PartialPosition{*position, fields, fen.find('[') != std::string_view::npos};
    return [key = position->key()](const games::Position& game) { return game.find_key(key).has_value(); };
}

}  // namespace movetext::query

#include <algorithm>

#include "query/search/pattern.hpp"
#include "text/strings.hpp"

namespace movetext::query {
namespace {

/// The board, the turn, castling and en passant.
constexpr std::size_t whole_fen_fields = 4;

/// A position of which only the board is known, and perhaps the next few fields of its FEN.
class PartialPosition {
public:
    PartialPosition(const games::Position& position, std::size_t fields, bool with_hands)
        : cells_{position.diagram().cells},
          hands_{with_hands ? std::optional{position.diagram().hands} : std::nullopt},
          sides_{position.cells_of(games::Side::white), position.cells_of(games::Side::black)},
          fen_{position.fen()},
          fields_{fields} {}

    bool operator()(const Subject& subject) const {
        const games::Position& position = subject.walker->position();
        if (position.cells_of(games::Side::white) != sides_[0] || position.cells_of(games::Side::black) != sides_[1])
            return false;
        for (const games::Cell cell : sides_[0] | sides_[1]) {
            if (position.man_at(cell) != cells_[static_cast<std::size_t>(cell)]) return false;
        }
        return (!hands_ || position.diagram().hands == *hands_) && same_fields(position);
    }

private:
    bool same_fields(const games::Position& position) const {
        if (fields_ == 1) return true;
        const std::string fen = position.fen();
        auto found = text::words(fen);
        auto wanted = text::words(fen_);
        found.resize(fields_);
        wanted.resize(fields_);
        return std::equal(found.begin() + 1, found.end(), wanted.begin() + 1);
    }

    std::string cells_;
    std::optional<std::string> hands_;
    std::array<games::CellSet, 2> sides_;
    std::string fen_;
    std::size_t fields_;
};

/// Some programs write the hands as one more rank.
std::ptrdiff_t count_ranks(std::string_view fen) {
    return std::count(fen.begin(), fen.end(), '/') + 1;
}

bool counts_checks(std::string_view fen) {
    return fen.find('+', fen.find(' ')) != std::string_view::npos;
}

/// The side that is not to move may not be in check, so a bare board is tried with each.
games::SetUpOutcome set_up_board(games::Position& position, const std::string& board) {
    const bool turn_first = position.variant().fen_opens_with_turn;
    const auto outcome = position.set_up(turn_first ? "W:" + board : board + " w");
    return outcome || !position.set_up(turn_first ? "B:" + board : board + " b") ? outcome : games::SetUpOutcome{};
}

/// Of a FEN in ranks, those that it has; of any other form, one for a bare board and else all.
std::size_t fields_given(games::Position& position, std::string_view fen) {
    if (position.variant().fen_opens_with_turn) return fen.find(':') == 1 ? whole_fen_fields : 1;
    if (fen.find('/') != std::string_view::npos) return text::words(fen).size();
    return position.set_up(fen) ? whole_fen_fields : 1;
}

}  // namespace

MadePattern position_search(const games::Variant& variant, std::string_view fen) {
    fen = text::trim(fen);
    if (fen.empty()) return tl::unexpected<std::string>{"it is empty"};
    const auto position = variant.start();
    const std::size_t fields = fields_given(*position, fen);
    const auto outcome = fields == 1 ? set_up_board(*position, std::string{fen}) : position->set_up(fen);
    if (!outcome) return tl::unexpected{outcome.error()};
    const std::string whole = position->fen();
    const bool with_hands = fen.find('[') != std::string_view::npos || count_ranks(fen) > count_ranks(whole);
    const bool lacks_hands = whole.find('[') != std::string::npos && !with_hands;
    Comparison holds = [key = position->key()](const Subject& at) { return at.walker->position().key() == key; };
    Target target = Target::with_board_of(*position);
    if (fields < whole_fen_fields || lacks_hands || (counts_checks(whole) && !counts_checks(fen))) {
        holds = PartialPosition{*position, std::min(fields, whole_fen_fields), with_hands};
    } else {
        target.key = position->key();
    }
    return Pattern::of_position(std::move(holds), std::move(target));
}

}  // namespace movetext::query

#include "games/family.hpp"
#include "games/othello/rules.hpp"
#include "games/ruled_position.hpp"

namespace movetext::games::othello {
namespace {

/// A result such as 34-30; no other game scores more than 2.
bool is_disc_score(std::string_view result) {
    const std::size_t dash = result.find('-');
    if (dash == std::string_view::npos) return false;
    const auto black = text::parse_count(result.substr(0, dash));
    const auto white = text::parse_count(result.substr(dash + 1));
    return black && white && *black + *white > 4 && *black + *white <= square_count;
}

/// Whether the text opens with so many legal moves, numbered or not.
bool opens_legally(std::string_view rest, int moves) {
    const Othello rules;
    State state = rules.start();
    for (; moves > 0; --moves) {
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \t\r\n.0123456789")));
        const auto reading = rules.read(state, rest.substr(0, 2), 0);
        if (reading.refusal != Refusal::none) return false;
        rules.play(state, reading.move);
        rest.remove_prefix(2);
    }
    return true;
}

bool is_othello_position(std::string_view fen) try {
    if (fen.find_first_of("kK:") != std::string_view::npos) return false;
    const State state = Othello{}.set_up(fen).state;
    // A chess FEN that has lost its kings can look the same, but Othello's centre is never empty.
    const State start = Othello{}.start();
    const Discs centre = start.own() | start.enemy();
    return ((state.own() | state.enemy()) & centre) == centre;
} catch (const BadFen&) {
    return false;
}

bool is_othello(const Clues& clues) {
    if (!clues.fen.empty()) return is_othello_position(clues.fen);
    constexpr std::array openings{parse_square("d3"), parse_square("c4"), parse_square("f5"), parse_square("e6")};
    const auto first = parse_square(clues.first_move.substr(0, 2));
    if (std::find(openings.begin(), openings.end(), first) == openings.end()) return false;
    if (is_disc_score(clues.result)) return true;
    // Chess shares only 1. c4 c5 and 1. d3 c5, and has no such third move.
    const bool may_be_chess = clues.first_move == "c4" || clues.first_move == "d3";
    return opens_legally(clues.rest, may_be_chess ? 4 : 2);
}

void infer(std::span<const Variant> variants, const Clues& clues, std::vector<const Variant*>& candidates) {
    if (is_othello(clues)) candidates.push_back(&variants.front());
}

}  // namespace

Family family() {
    Variant othello{
        .name = "othello",
        .family = "othello",
        .tag = "Othello",
        .spellings = {"Reversi", "Flipello", "XOT"},
        .game_type = "50",
        .first_mover = Side::black,
        .checks_numbers = false,
        .checks_signs = false,
        .men_only_leave = false,
        .forms = {.algebraic_moves = false, .joined_squares = true, .scores_as_results = true},
        .draws = {.claim_repetitions = 0},
        .make_position = [](const Variant& variant) { return make_position<Othello>(variant); },
    };
    return {.variants = {std::move(othello)}, .infer = infer};
}

}  // namespace movetext::games::othello

#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "games/fairy/definition/piece_types.hpp"
#include "games/fairy/squares.hpp"
#include "games/side.hpp"

namespace movetext::games::fairy {

/// For the side that a rule applies to.
enum class Outcome : std::uint8_t { none, win, loss, draw };

template <class T>
using BySide = std::array<T, 2>;

/// What the keys of a rules file say about one game. The defaults are the rules of chess, without any piece.
struct Definition {
    int files = 8;
    int ranks = 8;
    std::string start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    std::array<char, type::count> letters{};  ///< upper case; 0 for a type that the game lacks
    std::map<Type, std::string> betza;        ///< of custom pieces, and of a king that moves otherwise
    BySide<std::map<Type, SquareSet>> mobility;

    Types pawn_types = only(type::pawn);
    BySide<SquareSet> promotion_region{SquareSet::rank(7), SquareSet::rank(0)};
    BySide<Types> promotion_types{queen_to_knight, queen_to_knight};
    std::map<Type, int> promotion_limits;
    bool mandatory_promotion = true;
    bool immobility_illegal = false;
    bool double_step = true;
    BySide<SquareSet> double_step_region{SquareSet::rank(1), SquareSet::rank(6)};
    SquareSet en_passant_region = SquareSet::all();

    // Files and ranks count from 1, as in the file.
    bool castling = true;
    int kingside_file = 7;
    int queenside_file = 3;
    int castling_rank = 1;
    bool chess960 = false;

    Outcome stalemate = Outcome::draw;
    Outcome checkmate = Outcome::loss;
    int move_rule = 50;
    int fold_rule = 3;
    Outcome extinction = Outcome::none;
    Types extinction_types = 0;  ///< `every_type` counts all men together
    int extinction_count = 0;
    int extinction_opponent_count = 0;
    bool extinction_claim = false;
    Types flag_types = every_type;
    BySide<SquareSet> flag_region;
    bool flag_move = false;

    bool must_capture = false;
    bool checking = true;
    bool check_counting = false;
    bool blast_on_capture = false;
    bool piece_drops = false;
    bool captures_to_hand = false;
    bool flying_general = false;
    int soldier_promotion_rank = 1;

    Types by_withdrawal = 0;
    Types by_approach = 0;
    Types by_custody = 0;
    Types by_leap = 0;
    Types by_locust = 0;
    Types by_coordination = 0;
    Types by_rifle = 0;
    Types by_imitation = 0;
    Types immobilizers = 0;
    bool immobilized_suicide = false;

    std::optional<Type> type_lettered(char letter) const {
        for (Type type = 0; type < type::count; ++type) {
            if (text::is_letter(letter) && letters[type] == text::to_upper(letter)) return type;
        }
        return std::nullopt;
    }
    /// The rank that a side counts as `number`, from 1 on its own side of the board.
    int own_rank(Side side, int number) const { return side == Side::white ? number - 1 : ranks - number; }
    SquareSet own_rank_and_beyond(Side side, int number) const {
        SquareSet region;
        for (; number <= ranks; ++number) region |= SquareSet::rank(own_rank(side, number));
        return region;
    }
    /// Whether some piece takes men that do not stand where it lands.
    bool has_indirect_captures() const {
        return (by_withdrawal | by_approach | by_custody | by_leap | by_locust | by_coordination | by_rifle) != 0;
    }
    bool has_flags() const { return !(flag_region[0] | flag_region[1]).empty(); }
    bool has_hands() const { return piece_drops || captures_to_hand; }
    /// Whether the game can be won otherwise than by leaving the opponent without a move.
    bool has_goals() const { return blast_on_capture || check_counting || extinction != Outcome::none || has_flags(); }
};

}  // namespace movetext::games::fairy

#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "games/board/side.hpp"
#include "games/fairy/definition/piece_types.hpp"
#include "games/fairy/squares.hpp"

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
    std::map<Type, char> synonyms;            ///< second letters, which are read but never written
    BySide<std::map<Type, SquareSet>> mobility;

    // What makes a pawn. The type `pawn` does all three, whatever these say.
    BySide<Types> promoting_types{only(type::pawn), only(type::pawn)};
    BySide<Types> en_passant_types{only(type::pawn), only(type::pawn)};
    BySide<Types> clock_types{only(type::pawn), only(type::pawn)};  ///< their moves reset the half-move clock

    BySide<SquareSet> promotion_region{SquareSet::rank(7), SquareSet::rank(0)};
    BySide<Types> promotion_types{queen_to_knight, queen_to_knight};
    std::map<Type, int> promotion_limits;
    bool mandatory_promotion = true;
    std::map<Type, Type> promoted_types;  ///< the one type that each may turn into, as in shogi
    bool mandatory_piece_promotion = false;
    bool immobility_illegal = false;
    bool double_step = true;
    BySide<SquareSet> double_step_region{SquareSet::rank(1), SquareSet::rank(6)};
    int first_double_step_rank = 2;  ///< for the old key doubleStepRank
    BySide<SquareSet> triple_step_region;
    BySide<SquareSet> en_passant_region{SquareSet::all(), SquareSet::all()};  ///< by the side that captures

    // Files and ranks count from 1, as in the file.
    bool castling = true;
    int kingside_file = 7;
    int queenside_file = 3;
    int castling_rank = 1;
    int castling_king_file = 5;  ///< tells which piece castles if there are several
    BySide<Types> castling_kings{only(type::king), only(type::king)};
    BySide<Types> castling_rooks{only(type::rook), only(type::rook)};
    bool chess960 = false;

    Outcome stalemate = Outcome::draw;
    Outcome checkmate = Outcome::loss;
    bool stalemate_counts_men = false;  ///< then `stalemate` is the result for the side with fewer men
    bool pawn_drop_mate_loses = false;
    int move_rule = 50;
    int fold_rule = 3;
    Outcome fold_outcome = Outcome::draw;
    bool counting_rule = false;  ///< whether a FEN may hold a count, as in makruk
    Outcome extinction = Outcome::none;
    Types extinction_types = 0;  ///< `every_type` counts all men together
    int extinction_count = 0;
    int extinction_opponent_count = 0;
    bool extinction_claim = false;
    bool pseudo_royal = false;
    BySide<Types> flag_types{every_type, every_type};
    BySide<SquareSet> flag_region;
    int flag_count = 1;
    bool flag_blocked_win = false;
    bool flag_safe = false;
    bool flag_move = false;

    bool must_capture = false;
    bool checking = true;
    bool check_counting = false;
    bool blast_on_capture = false;
    bool flying_general = false;
    int soldier_promotion_rank = 1;

    bool piece_drops = false;
    bool captures_to_hand = false;
    bool drop_loop = false;  ///< a captured man stays promoted
    bool drop_checks = true;
    bool first_rank_pawn_drops = false;
    bool promotion_zone_pawn_drops = false;
    BySide<SquareSet> drop_region{SquareSet::all(), SquareSet::all()};
    Types no_doubled_drops = 0;
    int no_doubled_count = 1;  ///< of that type on a file, which bar another's drop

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

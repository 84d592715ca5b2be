#pragma once

#include <string>
#include <string_view>

#include "games/verdicts.hpp"

// The sentences in which chess, its variants, the fairy games and xiangqi refuse a move or a set-up. A `side` is a
// side's name, a `kind` a kind of piece, and a `man` or an `attacker` is as man_on() gives it.
namespace movetext::games::refusal {

inline constexpr const char* pass_in_check = "a player who is in check cannot pass";
inline constexpr const char* no_castling = "there is no castling in this game";
inline constexpr const char* promoted_drop = "a dropped man cannot be promoted";
inline constexpr const char* capture_due = "capturing is compulsory";
inline constexpr const char* king_taken = "a king cannot be captured";

/// "the knight on c6".
std::string man_on(std::string_view kind, std::string_view square);

/// "White has no rook", then "on the c-file", "on rank 3" or "on c3". A file counts from 0, and either may be negative.
std::string no_such_man(std::string_view side, std::string_view kind, int file = -1, int rank_number = -1);
std::string not_in_hand(std::string_view side, std::string_view kind);
std::string own_man_there(std::string_view side, std::string_view kind, std::string_view square);
std::string drop_on_man(std::string_view man);
std::string castling_blocked(std::string_view men);

std::string would_be_in_check(bool already, std::string_view attacker);
std::string stays_in_check(std::string_view king, std::string_view attacker);
std::string pinned(std::string_view man, std::string_view king, std::string_view attacker);
std::string own_king_blown_up(std::string_view side, std::string_view square);
std::string game_over(const Ending& ending);

// Of set-ups.
std::string wrong_count(std::string_view side, int count, std::string_view kind);
std::string misplaced_pawn(std::string_view square);
std::string check_out_of_turn(std::string_view checked, std::string_view mover);

}  // namespace movetext::games::refusal

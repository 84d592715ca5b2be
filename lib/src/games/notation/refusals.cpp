#include "games/notation/refusals.hpp"

#include <fmt/format.h>

namespace movetext::games::refusal {

std::string no_such_man(std::string_view side, std::string_view kind, int file, int rank_number) {
    const std::string lack = fmt::format("{} has no {}", side, kind);
    const auto letter = static_cast<char>('a' + file);
    if (rank_number < 0) return file < 0 ? lack : fmt::format("{} on the {}-file", lack, letter);
    return file < 0 ? fmt::format("{} on rank {}", lack, rank_number)
                    : fmt::format("{} on {}{}", lack, letter, rank_number);
}

std::string wrong_count(std::string_view side, int count, std::string_view kind) {
    return count == 0 ? no_such_man(side, kind) : fmt::format("{} has {} {}s", side, count, kind);
}

std::string man_on(std::string_view kind, std::string_view square) {
    return fmt::format("the {} on {}", kind, square);
}

std::string not_in_hand(std::string_view side, std::string_view kind) {
    return fmt::format("{} has no {} in hand", side, kind);
}

std::string own_man_there(std::string_view side, std::string_view kind, std::string_view square) {
    return fmt::format("{} is occupied by {}'s own {}", square, side, kind);
}

std::string drop_on_man(std::string_view man) {
    return fmt::format("a drop needs an empty square, and {} is there", man);
}

std::string castling_blocked(std::string_view men) {
    return fmt::format("castling is blocked by {}", men);
}

std::string would_be_in_check(bool already, std::string_view attacker) {
    return fmt::format("the king would {} in check from {}", already ? "still be" : "be", attacker);
}

std::string stays_in_check(std::string_view king, std::string_view attacker) {
    return fmt::format("the {} stays in check from {}", king, attacker);
}

std::string pinned(std::string_view man, std::string_view king, std::string_view attacker) {
    return fmt::format("{} is pinned to the {} by {}", man, king, attacker);
}

std::string own_king_blown_up(std::string_view side, std::string_view square) {
    return fmt::format("the explosion on {} would destroy {}'s own king", square, side);
}

std::string game_over(const Ending& ending) {
    return fmt::format("the game has ended with {}", ending.description);
}

std::string misplaced_pawn(std::string_view square) {
    return fmt::format("a pawn stands on {}", square);
}

std::string check_out_of_turn(std::string_view checked, std::string_view mover) {
    return fmt::format("{} is in check, but it is {}'s move", checked, mover);
}

}  // namespace movetext::games::refusal

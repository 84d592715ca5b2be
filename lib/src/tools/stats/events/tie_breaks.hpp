#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "tools/stats/events/tournament.hpp"

// Tie-breaks, by part C.07 of FIDE's handbook. The articles named here are that part's.
namespace movetext::stats {

enum class TieBreak : std::uint8_t {
    buchholz,
    buchholz_cut1,
    sonneborn_berger,
    wins,
    performance,
    direct_encounter,
    play_off,
    board_points,
    emgsb,
    emgsb_cut1
};

inline constexpr std::pair<std::string_view, TieBreak> tie_break_names[] = {
    {"buchholz", TieBreak::buchholz},
    {"buchholz_cut1", TieBreak::buchholz_cut1},
    {"sonneborn_berger", TieBreak::sonneborn_berger},
    {"wins", TieBreak::wins},
    {"performance", TieBreak::performance},
    {"direct_encounter", TieBreak::direct_encounter},
    {"play_off", TieBreak::play_off},
    {"board_points", TieBreak::board_points},
    {"emgsb", TieBreak::emgsb},
    {"emgsb_cut1", TieBreak::emgsb_cut1}};

enum class Pairing : std::uint8_t { swiss, round_robin, knock_out };

inline constexpr std::pair<std::string_view, Pairing> pairing_names[] = {
    {"swiss", Pairing::swiss}, {"round-robin", Pairing::round_robin}, {"knock-out", Pairing::knock_out}};

struct Regulations {
    Pairing pairing = Pairing::swiss;
    std::size_t rounds = 0;
    std::size_t games_per_round = 1;
    PointScale points;           ///< for one game
    bool caps_stand_ins = true;  ///< article 16.4, as it is since March 2026
    std::vector<TieBreak> tie_breaks;
};

/// Works out the tie-breaks of each player from the `rounds`, and gives each a `place`. Returns the rows in the order
/// of their places.
std::vector<std::size_t> break_ties(std::vector<Standing>& table, const Regulations& regulations);

}  // namespace movetext::stats

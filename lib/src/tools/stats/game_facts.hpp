#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "query/language/dates.hpp"
#include "record/game.hpp"

namespace movetext::stats {

/// By colour, whichever side the first number of a result belongs to.
enum class Winner : std::uint8_t { white, black, draw, neither, open };

constexpr Winner as_winner(games::Side side) {
    return side == games::Side::white ? Winner::white : Winner::black;
}

Winner winner_of(std::string_view result, games::Side first_mover);

/// What the reports need to know of a game.
struct GameFacts {
    const games::Variant* variant = nullptr;  ///< null if it is unknown
    bool valid = true;
    int plies = 0;
    Winner winner = Winner::open;
    std::string_view ending;  ///< empty if the final position decides nothing
    std::optional<query::Period> date;
    std::string event;
    std::array<std::string, 2> players;  ///< by side; empty if not known
    std::array<std::optional<int>, 2> ratings;
    std::optional<std::vector<std::string>> opening;  ///< its first moves, if it has the usual start

    std::string result;
    /// Why the game was taken for its variant, from the weakest reason to the strongest.
    enum class Basis : std::uint8_t { nothing, first_guess, later_guess, name } basis = Basis::name;
    std::array<bool, 2> byes{};   ///< by side: there was no such player
    bool forfeit = false;         ///< it has no moves, and its tags say that it was not played
    std::size_t round = 0;        ///< the first number of its Round tag; 0 if there is none
    std::uint64_t beginning = 0;  ///< a hash of its start and its first move

    /// Its first visit to the explorer's position.
    struct Visit {
        std::string_view file;  ///< lasts only while the game is being added
        std::uint64_t game = 0;
        games::Side turn = games::Side::white;
        std::string san;  ///< empty if no move followed
        std::string uci;
    };
    std::optional<Visit> visit;

    /// All but the opening and the visit.
    static GameFacts of(const record::Game& game);

    /// The variant decides whose win the result is.
    void set_variant(const games::Variant* rules);
    std::string variant_name() const { return variant != nullptr ? variant->name : "unknown"; }
    /// What the side earned, by the convention of this game.
    double points(games::Side side) const;
};

}  // namespace movetext::stats

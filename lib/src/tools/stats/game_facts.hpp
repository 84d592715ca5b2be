#pragma once

#include <any>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "query/language/dates.hpp"
#include "record/game.hpp"

namespace movetext::stats {

/// By colour, whichever side the first number of a result belongs to.
enum class Winner : std::uint8_t { white, black, draw, neither, open };

constexpr Winner as_winner(games::Side side) {
    return side == games::Side::white ? Winner::white : Winner::black;
}

/// As the value of a report names it, in any game.
constexpr const char* side_key(games::Side side) {
    return side == games::Side::white ? "white" : "black";
}

Winner winner_of(std::string_view result, games::Side first_mover);

/// What an event gives for a game, in place of what its rules do.
struct PointScale {
    double win = 1;
    double draw = 0.5;
    double loss = 0;
};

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
    std::string result;
    std::array<bool, 2> byes{};  ///< by side: there was no such player
    bool forfeit = false;        ///< it was not played
    std::size_t round = 0;       ///< the first number of its Round tag; 0 if there is none

    /// Where the record names no game, so that its event may yet tell better.
    struct Guess {
        std::string start_fen;
        std::vector<record::Node> moves;
    };
    std::shared_ptr<const Guess> guess;

    std::uint64_t likes = 0;  ///< how many more games it stands for; see pipeline::index::Landmarks
    std::any detail;          ///< of a type that only its report knows

    // The reports on events fill these.
    std::string event_type;
    const PointScale* scale = nullptr;
    std::array<double, 2> board_points{};  ///< where it stands for a match between teams

    // The openings and the explorer fill these moves, which EventRules spells anew if it changes the game's rules.
    /// The first moves of its main line, and of any variations. None unless it has the usual start.
    std::vector<std::vector<std::string>> openings;
    /// Its first visit to the explorer's position.
    struct Visit {
        std::string file;
        std::uint64_t game = 0;
        games::Side turn = games::Side::white;
        std::string fen;  ///< only if the rules may be a guess
        std::string san;  ///< empty if no move followed
        std::string uci;
        std::vector<std::pair<std::string, std::string>> alternatives;  ///< those two for the moves of other lines
    };
    std::optional<Visit> visit;

    static GameFacts of(const record::Game& game);

    /// The variant decides whose win the result is.
    void set_variant(const games::Variant* rules);
    std::string variant_name() const { return variant != nullptr ? variant->name : "unknown"; }
    /// The side's part of a win, from 0 to 1.
    double share(games::Side side) const;
    /// What the side earned, on the event's scale or else by the convention of this game.
    double points(games::Side side) const;
    /// Whether it was won or drawn at the board, and so tells of its players' strength.
    bool is_rated() const { return !forfeit && winner != Winner::open && winner != Winner::neither; }
    /// 0, 1 or 2 for the side's loss, draw or win in a rated game.
    std::optional<std::size_t> half_points(games::Side side) const {
        if (!is_rated()) return std::nullopt;
        return winner == Winner::draw ? 1 : winner == as_winner(side) ? 2 : 0;
    }
};

/// As PGN writes it, with question marks for what is not known.
std::string period_text(query::Period date);

std::optional<int> rating_of(const record::Game& game, games::Side side);

/// Whether a name stands for the lack of an opponent.
bool names_bye(std::string_view name);

/// Whether a game under these rules may have been given them by a guess among several. Its facts then need its moves.
bool may_be_guessed(const games::Variant& variant);

}  // namespace movetext::stats

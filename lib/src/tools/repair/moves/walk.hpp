#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/position.hpp"
#include "tools/repair/budget.hpp"
#include "tools/repair/moves/typing.hpp"
#include "tools/repair/sheet.hpp"

namespace movetext::repair {

/// A guess that the record departs from the game at one entry.
struct Slip {
    std::size_t at = 0;
    std::size_t removed = 0;         ///< entries that were not played as written; none if moves were left out
    std::vector<std::string> moves;  ///< that were played there
    Bits cost = 0;

    friend bool operator==(const Slip&, const Slip&) = default;
};

/// What the record says of the end of a line.
struct Finish {
    std::string result;
    std::optional<int> plies;
};

/// How far a walk has come.
struct Progress {
    std::size_t at = 0;    ///< the next entry
    std::size_t step = 0;  ///< of the position
    Bits cost = 0;
    std::optional<int> number_lead;  ///< the half-moves by which the written numbers are ahead of the game
    int number_slack = 0;            ///< the change in that lead which the last slip would explain
};

/// Replays a line under some slips, and counts the cost of all that the record says against them.
class Walk {
public:
    /// The position stands at the start of the line.
    Walk(const Sheet& sheet, const Line& line, games::Position& position, Finish finish, Budget& budget);

    Progress start() const { return {.step = first_step_}; }
    /// Takes the next entry, or the slip in its place. If the rules refuse, `progress.at` stays.
    bool advance(Progress& progress, std::span<const Slip> slips);
    /// Goes on until the line ends, a move is refused, or the cost is past the bound.
    void run(Progress& progress, std::span<const Slip> slips, Bits bound);

    /// By how many half-moves the next entry's number has jumped ahead.
    int number_jump(const Progress& progress) const;

    /// What shows only in a whole reading.
    struct Review {
        std::uint64_t game_key = 0;  ///< equal for the same moves
        Bits cost = 0;               ///< of the variations that it leaves unplayable
    };
    /// Leaves the position at the end of the line.
    Review review(std::span<const Slip> slips);

private:
    bool take_entry(Progress& progress);
    bool take_slip(Progress& progress, const Slip& slip);
    void weigh_number(Progress& progress) const;
    Bits weigh_signs(games::Signs claimed, games::Signs made) const;
    Bits weigh_finish() const;
    bool has_needless_origin(const Entry& entry) const;

    const Sheet& sheet_;
    const Line& line_;
    games::Position& position_;
    Finish finish_;
    Budget& budget_;
    std::size_t first_step_;
};

}  // namespace movetext::repair

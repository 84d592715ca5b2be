#pragma once

#include <set>
#include <string>
#include <vector>

#include "record/commands.hpp"
#include "record/game.hpp"

namespace movetext::edit {

/// The comments that several lines have at one place. While they agree, these stay as they were written. Otherwise each
/// note, arrow and square is kept once, with the deepest evaluation; a time is kept only if no line has another.
class MergedNotes {
public:
    /// Gives how many bytes it has grown by, at most.
    std::size_t add(const record::Game& game, std::vector<std::string> comments, games::Side mover);
    std::vector<std::string> comments() const { return mixed_ ? record::join_commands(sum_) : written_; }

private:
    std::size_t mix(const record::Game& game, const std::vector<std::string>& comments, games::Side mover);

    std::vector<std::string> written_;  ///< by the first line
    record::Commentary sum_;
    std::set<std::string> known_;
    bool mixed_ = false;
    bool clocks_differ_ = false;
    bool times_differ_ = false;
};

}  // namespace movetext::edit

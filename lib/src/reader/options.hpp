#pragma once

#include <functional>
#include <string>

#include "record/game.hpp"

namespace movetext::reader {

struct ReadOptions {
    const games::Variant* variant = nullptr;  ///< for records that name none
    std::string language;                     ///< piece letters, in place of detection
    bool lenient = false;    ///< accept, with a warning, set-ups without kings and moves played by oversight
    bool style = false;      ///< report style too
    bool suggest = true;     ///< search for what a refused move meant
    bool boards = false;     ///< give a finding about a move its diagram
    bool nodes = true;       ///< without it, a game may lack its movetext, and a valid one its line
    bool notes = true;       ///< without it, a valid game may have only the moves of its main line, as from an index
    bool codes = false;      ///< without `notes`, those moves may be Game::codes in place of nodes
    bool last_fen = false;   ///< fill Game::last_fen where that saves a replay
    bool short_cuts = true;  ///< as syntax::Setting::short_cuts

    /// Sees a game that has only its tags so far; if it says no, the game is not replayed. It may be called from
    /// several threads at once.
    std::function<bool(const record::Game&)> wanted;

    bool keeps_notes() const { return nodes && notes; }
};

}  // namespace movetext::reader

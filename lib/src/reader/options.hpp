#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "games/position.hpp"
#include "record/game.hpp"
#include "syntax/tags.hpp"

namespace movetext::reader {

/// How much of each record::Game is filled. Every check is made at every level.
enum class Detail : std::uint8_t {
    verdict,  ///< validity, plies, result and findings
    summary,  ///< also the tags, the start and the ending
    moves,    ///< also the final FEN and the whole tree
};

struct ReadOptions {
    const games::Variant* variant = nullptr;  ///< for records that name none
    std::string language;                     ///< piece letters, in place of detection
    Detail detail = Detail::verdict;
    bool style = false;       ///< report style too
    bool suggest = true;      ///< search for what a refused move meant
    bool boards = false;      ///< give a finding about a move its diagram
    bool fens = false;        ///< fill Notes::fen
    bool coordinates = true;  ///< fill Move::uci
    std::string notation;     ///< fill Notes::spelled, in games that have this notation
    bool short_cuts = true;   ///< as syntax::Setting::short_cuts

    // Both may be called from several threads at once.
    /// If it says no, the game is not replayed, and has nothing but its source.
    std::function<bool(const syntax::TagBlock&)> wanted;
    /// Sees a replayed game with its main line, up to the first error, still in the position's history.
    std::function<void(record::Game&, games::Position&)> inspect;
};

}  // namespace movetext::reader

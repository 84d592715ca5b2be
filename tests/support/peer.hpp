#pragma once

#include <string>
#include <vector>

#include "games/variant.hpp"

namespace movetext::test {

/// Compares the legal moves of seeded random games with Fairy-Stockfish's. It is slow to start, so it is asked once.
class PeerComparison {
public:
    /// Plays games that the peer knows as `peer_name`, from `fen` or else from each program's own start.
    void add(const games::Variant& variant, const std::string& peer_name, int count, const std::string& fen = "");
    /// Where the peer is not installed, it says so and checks nothing.
    void check() const;

private:
    struct Question {
        std::string game;
        std::string position;  ///< as a UCI command
        std::string moves;
    };

    std::string script_ = "uci\n";
    std::vector<Question> questions_;
};

}  // namespace movetext::test

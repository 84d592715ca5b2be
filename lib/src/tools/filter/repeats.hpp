#pragma once

#include <string>
#include <vector>

#include "query/repeats/seen_games.hpp"
#include "tools/filter/repeat_log.hpp"

namespace movetext::tools {

/// Tells the first copy of a game from its repeats as they come. Games must come in their order.
class Repeats {
public:
    explicit Repeats(RepeatLog& log) : log_{log}, seen_{log.has_list()} {}

    /// Before the games of each batch.
    void enter(const pipeline::Batch& batch);
    /// Whether the game is a repeat.
    bool drop(const record::Game& game, const query::Fingerprint& print, const pipeline::Batch& batch);

private:
    /// A game's label is its number, counted on through all documents.
    struct Document {
        std::string name;
        std::uint64_t games_before = 0;
    };

    std::string place_of(std::uint32_t label) const;

    RepeatLog& log_;
    query::SeenGames seen_;
    record::Walker walker_;
    std::vector<Document> documents_;
    std::uint64_t last_label_ = 0;
};

}  // namespace movetext::tools

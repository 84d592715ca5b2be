#pragma once

#include <string>
#include <vector>

#include "query/seen_games.hpp"
#include "tools/filter/filter.hpp"

namespace movetext::tools {

/// Tells the first copy of a game from its repeats, and keeps account of those. Games must come in their order.
class Repeats {
public:
    Repeats(Outputs& outputs, const FilterOptions& options);

    /// Before the games of each batch.
    void enter(const pipeline::Batch& batch);
    /// Whether the game is a repeat.
    bool drop(const record::Game& game, const query::Fingerprint& print, const pipeline::Batch& batch);

    std::uint64_t dropped() const { return dropped_; }

private:
    /// A game's label is its number, counted on through all documents.
    struct Document {
        std::string name;
        std::uint64_t games_before = 0;
    };

    std::string place_of(std::uint32_t label) const;

    query::SeenGames seen_;
    record::Walker walker_;
    std::vector<Document> documents_;
    std::uint64_t last_label_ = 0;
    std::uint64_t dropped_ = 0;
    io::Output* games_ = nullptr;
    io::Output* list_ = nullptr;
};

}  // namespace movetext::tools

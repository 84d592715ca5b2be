#pragma once

#include <string>

#include "games/catalog.hpp"
#include "io/error.hpp"
#include "movetext/movetext.hpp"
#include "reader/options.hpp"
#include "record/game.hpp"

// What the installed classes hide, for the files that implement them.
namespace movetext {

struct Catalog::State {
    games::Catalog games;
};

struct Game::State {
    Catalog catalog;  ///< keeps the record's variant alive
    std::string file;
    record::Game record;
};

struct Access {
    static const games::Catalog& games_of(const Catalog& catalog) { return catalog.state_->games; }
    static const record::Game& record_of(const Game& game) { return game.state_->record; }
    static const std::string& file_of(const Game& game) { return game.state_->file; }
    static Game game_from(record::Game record, const std::string& file, const Catalog& catalog);
};

namespace api {

/// Throws Error unless the game is known.
const games::Variant& known_variant(const Catalog& catalog, std::string_view name);

reader::ReadOptions read_options(const ReadOptions& options);

Finding published(const record::Finding& finding, std::string_view file, std::uint64_t game);

/// Calls `work`, and lets its failures out as the installed Error.
template <class Work>
auto guarded(Work work) {
    try {
        return work();
    } catch (const io::Error& error) {
        throw Error{error.what()};
    } catch (const io::ClosedPipe&) {
        throw Error{"the reader of the output has gone"};
    }
}

}  // namespace api
}  // namespace movetext

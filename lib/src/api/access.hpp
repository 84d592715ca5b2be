#pragma once

#include <bitset>
#include <string>

#include "games/catalog.hpp"
#include "io/error.hpp"
#include "io/file/identity.hpp"
#include "movetext/movetext.hpp"
#include "query/fields/fields.hpp"
#include "record/game.hpp"
#include "tools/usage_error.hpp"

// What the installed classes hide, for the files that implement them.
namespace movetext {
namespace api {

/// Where games come from, and how they were read.
struct Provenance {
    Catalog catalog;  ///< keeps their variants alive
    std::string file;
    bool lenient = false;
    bool strict = false;
    std::bitset<record::code_count> ignored;
    std::string path;                    ///< of the file or archive, from the root
    std::optional<io::FileState> state;  ///< of that, when it was read

    /// The number of a file that has been deleted may be given to another, so that alone does not settle it.
    bool is_file(const io::FileState& other) const { return state == other || io::state_of(path) == other; }
};

}  // namespace api

struct Catalog::State {
    std::unique_ptr<games::Catalog> games = std::make_unique<games::Catalog>();
    std::string rules_text;
};

struct Game::State {
    std::shared_ptr<const api::Provenance> from;
    record::Game record;
};

struct Position::State {
    Catalog catalog;  ///< keeps the position's variant alive
    std::unique_ptr<games::Position> owned;
    games::Position* position = owned.get();  ///< or a cursor's
};

struct Access {
    static games::Catalog& games_of(const Catalog& catalog) { return *catalog.state_->games; }
    static const std::string& rules_of(const Catalog& catalog) { return catalog.state_->rules_text; }

    static const record::Game& record_of(const Game& game) { return game.state_->record; }
    static const api::Provenance& provenance_of(const Game& game) { return *game.state_->from; }
    static Game game_from(record::Game record, std::shared_ptr<const api::Provenance> from);

    static const games::Position& board_of(const Position& position) { return *position.state_->position; }
    static const Catalog& catalog_of(const Position& position) { return position.state_->catalog; }
    static std::unique_ptr<Position> view_of(games::Position& position, const Catalog& catalog);
};

namespace api {

/// Throws Error unless the game is known and can be used.
const games::Variant& known_variant(const Catalog& catalog, std::string_view name);

Finding published(const record::Finding& finding, std::string_view file, std::uint64_t game);

Column::Type type_of(const query::Field& field);
/// A tag's text as the number that its field stands for, or nothing if it is none. Other values stay as they are.
Value typed(const query::Field& field, Value value);

/// Calls `work`, and lets its failures out as the installed Error.
template <class Work>
auto guarded(Work work) {
    try {
        return work();
    } catch (const io::Error& error) {
        throw Error{error.what()};
    } catch (const tools::UsageError& error) {
        throw Error{error.what()};
    } catch (const io::ClosedPipe&) {
        throw Error{"the reader of the output has gone"};
    }
}

}  // namespace api
}  // namespace movetext

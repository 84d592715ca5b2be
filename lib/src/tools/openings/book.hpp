#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/catalog.hpp"
#include "pipeline/index/dictionary.hpp"
#include "query/search/horizon.hpp"
#include "record/walker.hpp"
#include "tools/context.hpp"

namespace movetext::openings {

/// Debian's pgn-extract installs it.
inline constexpr std::string_view usual_book = "/usr/share/pgn-extract/eco.pgn";

/// The values of the tags of the same names; any may be empty.
struct Opening {
    std::string eco;
    std::string name;
    std::string variation;
    std::string sub_variation;

    /// "B20 Sicilian, wing gambit".
    std::string title() const;
};

/// The names of positions, so that the order of the moves does not matter.
class Book {
public:
    /// Of these files or folders, or else of the usual file if it is there. Throws an io::Error that names the place of
    /// any fault.
    static Book load(tools::Context& context, const std::vector<std::string>& paths,
                     std::string_view usual = usual_book);

    /// Adds a table with the columns eco, name and pgn, or games with ECO and Opening tags. Of two names for one
    /// position, the first counts. `named` is the game that the user has named, if any.
    void read(const games::Catalog& catalog, std::string_view content, const std::string& file,
              const games::Variant* named = nullptr);

    bool empty() const { return entries_.empty(); }
    bool covers(const games::Variant& variant) const { return entries_.contains(&variant); }
    /// No position with fewer has a name. 0 if that is not known.
    int fewest_men(const games::Variant& variant) const {
        return covers(variant) ? entries_.at(&variant).horizon.fewest_men() : 0;
    }

    struct Found {
        const Opening* opening = nullptr;
        std::size_t move = 0;  ///< how many moves of the main line led there
    };
    /// The last position of the main line that has a name. With `eco`, only names under that code or none count.
    Found classify(const record::Game& game, record::Walker& walker, std::string_view eco = "") const;

private:
    std::size_t read_table(const games::Catalog& catalog, std::string_view content, const std::string& file,
                           const games::Variant* named);
    std::size_t read_games(const games::Catalog& catalog, std::string_view content, const std::string& file,
                           const games::Variant* named);

    struct Names {
        pipeline::index::Dictionary<std::uint64_t> keys{8000};  ///< with much room, as most searches find nothing
        std::vector<Opening> openings;                          ///< by those
        query::Horizon horizon;

        void add(const games::Position& position, Opening opening) {
            if (keys.add(position.key()) == openings.size()) openings.push_back(std::move(opening));
            horizon.add(position);
        }
    };

    std::map<const games::Variant*, Names> entries_;
};

/// Counts the games for whose rules a book has no names. Any thread may show it games.
class UncoveredGames {
public:
    void see(const record::Game& game, const Book& book);
    /// A sentence for each kind of game.
    std::vector<std::string> remarks() const;

private:
    std::mutex mutex_;
    std::map<std::string, std::uint64_t> counts_;
};

}  // namespace movetext::openings

#pragma once

#include <string>
#include <vector>

#include "query/search/search.hpp"
#include "tools/context.hpp"
#include "tools/output/rewriter.hpp"
#include "tools/writing.hpp"

namespace movetext::tools {

/// Which copy of a game stays. `longest` differs from `first` only where a copy is cut short.
enum class Keep : std::uint8_t { longest, first, best };
inline constexpr std::pair<std::string_view, Keep> keep_names[] = {{"first", Keep::first}, {"best", Keep::best}};

struct FilterOptions {
    query::SearchOptions search;
    std::string mark;
    std::optional<std::uint64_t> limit;
    std::optional<std::string> sample;  ///< a number of games, or a share such as "1%"
    std::optional<std::uint64_t> sample_rows;
    std::optional<std::uint64_t> seed;

    std::vector<std::string> unique_by;  ///< fields
    bool unique = false;
    Keep keep = Keep::longest;
    bool loose = false;
    std::vector<std::string> against;  ///< paths
    std::string duplicates_path;       ///< for the games that are dropped as repeats
    std::string list_path;             ///< for a line about each

    bool count = false;
    const formats::Format* to = nullptr;  ///< by default, from the output's name, else as the games were written
    formats::WriteOptions writing;
    std::string split_by;  ///< a tag, a fact, or a number of games; the output's name is then a folder's
    bool force = false;
    bool no_index = false;
    RewriteOptions rewrite;

    /// Whether a game has rows only for the moves at which the search found something.
    bool has_rows_at_places() const {
        return writing.rows == formats::Rows::moves && search.has_places() && !search.invert;
    }
    /// Whether rows are compared or drawn one by one.
    bool picks_rows() const { return writing.rows == formats::Rows::moves && (!unique_by.empty() || sample_rows); }

    /// Whether the games are compared with one another, and not only with those of `against`.
    bool drops_own_repeats() const {
        const bool asks_about_repeats = loose || !duplicates_path.empty() || !list_path.empty();
        return unique || keep != Keep::longest || (asks_about_repeats && against.empty());
    }
};

int filter(Context& context, const FilterOptions& options);

}  // namespace movetext::tools

#pragma once

#include <tl/expected.hpp>

#include <climits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "query/fields/moment.hpp"
#include "query/language/expression.hpp"
#include "query/search/target.hpp"

namespace movetext::query {

struct PatternOptions {
    bool either_colour = false;
    int in_a_row = 1;  ///< a position matches if the pattern holds there and at so many in all, just before it
    bool variations = false;
};

/// Conditions on positions that follow one another in a line of play.
struct Pattern {
    std::vector<PatternPart> parts;
    PatternOptions options;
    Target target;
    int last_ply = INT_MAX;  ///< of an opening: no later position can match

    bool is_opening() const { return last_ply != INT_MAX; }

    /// For one position, of which `holds` is true.
    static Pattern of_position(Comparison holds, Target target);

    /// False only if it matches nowhere in a line; see CodeTest.
    bool may_occur_in(std::span<const games::MoveCode> line) const;

    /// Whether it matches anywhere in a game that has a board. With `places`, it adds every match there; without, it
    /// leaves the walker at the first match in the main line.
    bool search(const Subject& subject, Places* places = nullptr) const;
};

/// A pattern for one variant, or why its text means nothing in that one.
using MadePattern = tl::expected<Pattern, std::string>;

/// Move counters play no part, nor does a field that the FEN leaves out.
MadePattern position_search(const games::Variant& variant, std::string_view fen);

/// The men on the board, for either colour: `KRPvKR`. `P*` is any number of pawns, `P+` one or more.
MadePattern material_search(const games::Variant& variant, std::string_view spec);

/// The first moves from the usual start, in this order. Piece letters are those of `language`, or any that fit.
MadePattern opening_search(const games::Variant& variant, std::string_view moves, std::string_view language = "");
/// The position that those moves lead to.
tl::expected<std::string, std::string> fen_after(const games::Variant& variant, std::string_view moves,
                                                 std::string_view language);

}  // namespace movetext::query

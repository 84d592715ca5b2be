#pragma once

#include <tl/expected.hpp>

#include <functional>
#include <string>
#include <string_view>

#include "query/outline.hpp"
#include "query/search/pattern.hpp"

// Searches of a game's main line. Each is made for one variant, or says why its text means nothing in that one.
namespace movetext::query {

/// It has one or both of two forms.
struct LineTest {
    /// The quick way, which leaves the walker at the first match. The game must have a board.
    std::function<bool(const record::Game&, record::Walker&)> in_main_line;
    /// It can also search the variations, and say where it matches.
    std::optional<Pattern> pattern;
    /// A main line that passes has a position like one of these, and no later move matters once fewer men are left.
    std::vector<Prospect> prospects{Prospect{}};

    bool operator()(const record::Game& game, record::Walker& walker) const { return in_main_line(game, walker); }
};

using Search = tl::expected<LineTest, std::string>;

/// A position at any step. Move counters play no part, nor does a field that the FEN leaves out.
Search position_search(const games::Variant& variant, std::string_view fen);

/// The men on the board at any step, for either colour: `KRPvKR`. `P*` is any number of pawns, `P+` one or more.
Search material_search(const games::Variant& variant, std::string_view spec);

/// The first moves from the usual start, in this order. Piece letters are those of `language`, or any that fit.
Search opening_search(const games::Variant& variant, std::string_view moves, std::string_view language = "");
/// The position that those moves lead to.
tl::expected<std::string, std::string> fen_after(const games::Variant& variant, std::string_view moves,
                                                 std::string_view language);

}  // namespace movetext::query

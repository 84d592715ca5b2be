#pragma once

#include <tl/expected.hpp>

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "query/fields/fields.hpp"
#include "query/language/comparison.hpp"

// The sets of squares that a pattern speaks of. Each is made for one variant, or says why it means nothing there.
namespace movetext::query {

/// The subject must stand at a moment.
using Squares = std::function<games::CellSet(const Subject&)>;
using MadeSquares = tl::expected<Squares, std::string>;

/// What stands before `@`: `N`, `[RQ]`, `white`, `black`, `empty` or `any`.
MadeSquares squares_of_men(const games::Variant& variant, std::string_view men);

/// What stands after it: `d5`, `a7-h7`, `[g1,h1]`, `28`, `*`, `light`, `dark`, `from` or `to`.
MadeSquares squares_of_region(const games::Variant& variant, std::string_view region);

Squares intersection(Squares one, Squares other);

/// Whether the set is not empty.
std::function<bool(const Subject&)> test_for_any(Squares squares);

/// For men of chess in a region: whether the moves of a game could put so many there. Null for other sets and games.
CodeTest test_of_moves(const Squares& squares, const games::Variant& variant, int least = 1);

/// A function from sets to a set, such as `attackers`.
struct SetFunction {
    std::string_view name;
    std::size_t arguments;
    games::CellSet (*apply)(const Subject& subject, games::CellSet first, games::CellSet second);
    bool needs_attacks = false;
};

std::span<const SetFunction> set_functions();

}  // namespace movetext::query

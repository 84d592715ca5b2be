#pragma once

#include <cstddef>

#include "games/position.hpp"

namespace movetext::query {

/// Calls `found(diagram, first, end)` for each stretch of steps over which the men on the board stay the same, with
/// the diagram of its first step, until one says yes. Diagrams are slow, and this needs few of them.
template <class Visitor>
bool any_stretch(const games::Position& position, Visitor found) {
    constexpr games::Signs changes_men = games::sign::capture | games::sign::promotion | games::sign::uncounted;
    // No sign tells of a new disc, or of a fairy piece that takes itself off.
    const games::Variant& variant = position.variant();
    const bool signs_tell = variant.script != games::Script::squares && variant.family != "fairy";
    for (std::size_t first = 0, end = 1; first <= position.steps(); first = end++) {
        const games::Diagram diagram = position.diagram_at(first);
        const bool steady = signs_tell && diagram.hands.empty();
        while (steady && end <= position.steps() && (position.signs_at(end) & changes_men) == 0) ++end;
        if (found(diagram, first, end)) return true;
    }
    return false;
}

}  // namespace movetext::query

#pragma once

#include <optional>
#include <string>

#include "reader/known_tags.hpp"
#include "reader/move_loop.hpp"

namespace movetext::reader {

/// The closing token, else the Result tag, else "*". A `*` gives way to a tag that no closing token could repeat.
std::string settle_result(const Replay& run, const KnownTags& tags, const games::TextForms& forms);

/// Holds the Result tag, the closing token, PlyCount and the final position against one another.
void check_results(const Replay& run, const KnownTags& tags, const games::Variant& variant,
                   const std::optional<games::Ending>& ending, Report& report);

/// Whether a result, in its standard spelling, is false of a game that ended so.
bool contradicts(std::string_view result, const games::Ending& ending, const games::Variant& variant);

/// The result that an ending makes true, on the scale that the game is scored on.
std::string result_of(const games::Ending& ending, const games::Variant& variant);

}  // namespace movetext::reader

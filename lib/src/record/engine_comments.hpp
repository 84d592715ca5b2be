#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/variant.hpp"
#include "record/commands.hpp"

// The scores and times that programs for engine matches write as a move's comment, such as `+0.65/17 1.3s`.
namespace movetext::record {

/// The first value that a comment gives is the one that counts.
template <class Value>
void fill_in(std::optional<Value>& wanted, const std::optional<Value>& found) {
    if (!wanted) wanted = found;
}

/// Fills what the commentary lacks from one comment's prose, if that has such a form.
void read_engine_comment(std::string_view prose, games::Side mover, Commentary& commentary);

/// The prose without its times or its scores. What stays of them can still be read.
std::string strip_engine_comment(std::string_view prose, bool clocks, bool evals);

}  // namespace movetext::record

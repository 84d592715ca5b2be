#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace movetext {

/// What a field holds: nothing, or a truth, a whole number, a text or a real number. A field is a tag such as "White",
/// a fact of the game such as "plies", or a fact of a move such as "clock". The names are those of --columns.
using Value = std::variant<std::monostate, bool, std::int64_t, std::string, double>;

/// The names of the facts of a move.
std::vector<std::string> move_fields();

}  // namespace movetext

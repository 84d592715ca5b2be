#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

// An alias file is CSV with the columns `written` and `wanted`.
namespace movetext::edit {

using Aliases = std::map<std::string, std::string, std::less<>>;

/// Its keys are query::as_it_looks(). The heading may be left out. A fault opens with the number of its line.
tl::expected<Aliases, std::string> read_aliases(std::string_view csv);

/// The spellings of one name stand together.
std::string write_aliases(const Aliases& aliases);

}  // namespace movetext::edit

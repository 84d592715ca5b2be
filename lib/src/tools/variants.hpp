#pragma once

#include <string>

#include "tools/context.hpp"

namespace movetext::tools {

/// Adds the games of a rules file, and prints its mistakes. A game with one is listed, but judges no record.
void load_rules(Context& context, const std::string& path);

/// Throws UsageError unless the catalog has a game of this name that can be used.
const games::Variant& usable_variant(const games::Catalog& catalog, const std::string& name);

/// Throws UsageError unless some game has piece letters under this code.
void check_language(const Context& context);

/// Throws UsageError unless some game has a notation of this name.
void check_notation(const games::Catalog& catalog, const std::string& wanted);

/// The table of --list-variants.
std::string list_variants(const games::Catalog& catalog);

}  // namespace movetext::tools

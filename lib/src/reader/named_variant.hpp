#pragma once

#include "games/catalog.hpp"
#include "reader/known_tags.hpp"

namespace movetext::reader {

/// What a record's tags say of its rules. With neither member set, they say nothing.
struct NamedVariant {
    const games::Variant* variant = nullptr;
    const record::Tag* tag = nullptr;  ///< the one that names it, or that names an unknown game
};

NamedVariant named_variant(const games::Catalog& catalog, const KnownTags& tags);

}  // namespace movetext::reader

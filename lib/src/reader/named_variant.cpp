#include "reader/named_variant.hpp"

#include "text/strings.hpp"

namespace movetext::reader {
namespace {

/// Some programs keep "Blitz" or the like under GameType, which names no rules.
NamedVariant by_game_type(const games::Catalog& catalog, const record::Tag* tag) {
    const std::string_view value = said(tag);
    if (value.empty()) return {};
    if (text::is_digit(value.front())) return {catalog.find_game_type(value), tag};
    const games::Variant* variant = catalog.find(value);
    return {variant, variant == nullptr ? nullptr : tag};
}

}  // namespace

NamedVariant named_variant(const games::Catalog& catalog, const KnownTags& tags) {
    const NamedVariant typed = by_game_type(catalog, tags.game_type);
    if (!said(tags.variant).empty()) {
        const NamedVariant named{catalog.find(said(tags.variant)), tags.variant};
        if (named.variant == nullptr || typed.variant == nullptr) return named;
        // A name can narrow a type down, but "Standard" above a game of draughts does not make it chess.
        const bool narrows = typed.variant->is_default || (named.variant->family == typed.variant->family &&
                                                           named.variant->name != typed.variant->name);
        return narrows ? named : typed;
    }
    if (typed.tag != nullptr || said(tags.game).empty()) return typed;
    const games::Variant* variant = catalog.find(said(tags.game));
    return {variant, variant == nullptr ? nullptr : tags.game};
}

}  // namespace movetext::reader

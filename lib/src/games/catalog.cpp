#include "games/catalog.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace movetext::games {

std::string comparable_name(std::string_view name) {
    std::string plain;
    for (const char c : name) {
        if (!text::is_space(c) && c != '-' && c != '_') plain += text::to_lower(c);
    }
    return plain;
}

Catalog::Catalog() {
    // Chess comes first; an unnamed record goes to the first family that claims it.
    for (const auto family :
         {chess::family, chess::variants_family, fairy::family, draughts::family, xiangqi::family, othello::family})
        add(family());
}

void Catalog::add(Family family) {
    const std::vector<Variant>& added = families_.emplace_back(std::move(family)).variants;
    // Backwards, so that the first of two with the same name wins.
    std::for_each(added.rbegin(), added.rend(), [&](const Variant& variant) {
        for (const std::string& spelling : variant.spellings) by_spelling_[comparable_name(spelling)] = &variant;
        if (!variant.tag.empty()) by_spelling_[comparable_name(variant.tag)] = &variant;
        by_spelling_[comparable_name(variant.name)] = &variant;
        if (!variant.game_type.empty()) by_game_type_[variant.game_type] = &variant;
    });
}

const Variant* Catalog::find(std::string_view name) const {
    const std::string plain = comparable_name(name);
    if (const auto found = by_spelling_.find(plain); found != by_spelling_.end()) return found->second;
    // A name may end in that of its kind: "Atomic Chess", "Brasilian draughts".
    for (const std::string_view kind : {"chess", "draughts", "checkers"}) {
        if (!plain.ends_with(kind)) continue;
        const auto found = by_spelling_.find(plain.substr(0, plain.size() - kind.size()));
        if (found != by_spelling_.end() &&
            (kind == "chess" ? found->second->has_attacks : found->second->family == "draughts"))
            return found->second;
    }
    return nullptr;
}

const Variant* Catalog::find_game_type(std::string_view tag) const {
    for (const Family& family : families_) {
        const Variant* variant = family.by_game_type != nullptr ? family.by_game_type(family.variants, tag) : nullptr;
        if (variant != nullptr) return variant;
    }
    const auto found = by_game_type_.find(text::trim(tag.substr(0, tag.find(','))));
    return found == by_game_type_.end() ? nullptr : found->second;
}

void Catalog::infer(const Clues& clues, std::vector<const Variant*>& candidates) const {
    candidates.clear();
    for (const Family& family : families_) {
        if (family.infer != nullptr) family.infer(family.variants, clues, candidates);
        if (!candidates.empty()) return;
    }
    candidates.push_back(&chess());
}

std::vector<const Variant*> Catalog::variants() const {
    std::vector<const Variant*> all;
    for (const Family& family : families_) {
        for (const Variant& variant : family.variants) {
            if (find(variant.name) == &variant) all.push_back(&variant);
        }
    }
    return all;
}

}  // namespace movetext::games

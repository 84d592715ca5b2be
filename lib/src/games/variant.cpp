#include "games/variant.hpp"

#include "games/position.hpp"

namespace movetext::games {

std::unique_ptr<Position> Variant::start() const {
    return make_position(*this);
}

std::optional<Notation> Variant::notation(std::string_view wanted) const {
    for (const auto& [own_name, own] : notations) {
        if (own_name == wanted) return own;
    }
    if (wanted == "san") return Notation::standard;
    if (wanted == "uci") return Notation::coordinates;
    return std::nullopt;
}

std::optional<int> Variant::dialect(std::string_view code) const {
    for (std::size_t i = 0; i < dialects.size(); ++i) {
        if (dialects[i].code == code) return static_cast<int>(i);
    }
    return std::nullopt;
}

}  // namespace movetext::games

#pragma once

#include <memory>
#include <vector>

#include "games/position.hpp"

namespace movetext::games {

/// One position for each variant that is met, since using a position again costs far less than making one.
class Positions {
public:
    /// As its last user left it.
    Position& of(const Variant& variant) {
        for (const auto& [owner, position] : positions_) {
            if (owner == &variant) return *position;
        }
        return *positions_.emplace_back(&variant, variant.start()).second;
    }

    /// Takes a copy in place of any that it had.
    Position& copy(const Position& position) {
        std::erase_if(positions_, [&](const auto& entry) { return entry.first == &position.variant(); });
        return *positions_.emplace_back(&position.variant(), position.clone()).second;
    }

private:
    std::vector<std::pair<const Variant*, std::unique_ptr<Position>>> positions_;
};

}  // namespace movetext::games

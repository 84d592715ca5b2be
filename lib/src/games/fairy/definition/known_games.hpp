#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "games/fairy/definition/definition.hpp"
#include "games/fairy/definition/ini.hpp"
#include "games/variant.hpp"

namespace movetext::games::fairy {

/// The games defined so far, from which the next may inherit.
class KnownGames {
public:
    /// Starts with chess.
    KnownGames();

    /// Defines the games of a text that is compiled in, and so has no mistakes.
    std::vector<Variant> add_built_in(std::string_view ini);
    /// The section's parent with the section's settings applied; what is wrong joins the section's mistakes.
    Definition derive(Section& section) const;
    Variant add(std::string_view name, Definition definition, bool usable);

private:
    std::map<std::string, std::shared_ptr<const Definition>> games_;  ///< null for a game with mistakes
};

}  // namespace movetext::games::fairy

#pragma once

#include <memory>

#include "games/chess/variants/variant_rules.hpp"

// Each has a file of its own.
namespace movetext::games::server {

using SharedLaws = std::shared_ptr<const Laws>;

SharedLaws crazyhouse_laws();
SharedLaws atomic_laws();
SharedLaws antichess_laws();
SharedLaws suicide_laws();
SharedLaws giveaway_laws();
SharedLaws three_check_laws();
SharedLaws king_of_the_hill_laws();
SharedLaws racing_kings_laws();
SharedLaws horde_laws();

}  // namespace movetext::games::server

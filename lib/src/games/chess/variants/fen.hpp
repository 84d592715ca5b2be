#pragma once

#include <tl/expected.hpp>

#include <string>
#include <string_view>

#include "games/chess/variants/variant_rules.hpp"
#include "games/rules.hpp"

// The FEN of chess, with hands, promoted men and counted checks where a variant has them.
namespace movetext::games::server {

tl::expected<SetUp<State>, std::string> read_fen(const Laws& laws, std::string_view fen, bool shuffled);

std::string write_fen(const Laws& laws, const State& state);

/// The men in both hands, White's first and in capitals.
std::string write_hands(const State& state);

}  // namespace movetext::games::server

#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "games/catalog.hpp"
#include "games/position.hpp"

namespace movetext::test {

const games::Catalog& catalog();

/// A position of a built-in game, from a FEN (empty for the usual start) and moves parted by spaces.
std::unique_ptr<games::Position> position(std::string_view variant, std::string_view fen = "",
                                          std::string_view moves = "");

/// Checks a game's rows of a table in tests/data. Rows above `most_nodes` run only if MOVETEXT_DEEP is set.
void check_perft_table(const std::string& table, std::string_view variant, std::uint64_t most_nodes = 2'000'000);

/// Plays seeded random games, and checks at each step that the FEN, and every legal move in every notation, read back.
void check_random_games(std::string_view variant, int count, int most_plies = 120);

}  // namespace movetext::test

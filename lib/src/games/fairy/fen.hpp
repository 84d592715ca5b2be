#pragma once

#include <tl/expected.hpp>

#include <string>
#include <string_view>

#include "games/fairy/rulebook.hpp"
#include "games/rules.hpp"

namespace movetext::games::fairy {

tl::expected<State, std::string> read_start(const Rulebook& book);

/// `start` shows which sides have a king, where the castling pieces usually stand and how many checks win.
tl::expected<SetUp<State>, std::string> read_fen(const Rulebook& book, const State& start, std::string_view fen,
                                                 Rigour rigour);

std::string write_fen(const Rulebook& book, const State& state);

}  // namespace movetext::games::fairy

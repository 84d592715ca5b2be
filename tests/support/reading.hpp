#pragma once

#include <string>
#include <string_view>

#include "formats/format.hpp"
#include "pipeline/reading/chunk_reader.hpp"

namespace movetext::test {

/// Every game of a text in any format. The games do not depend on the text.
pipeline::Contents read_all(std::string_view text, const reader::ReadOptions& options = {});

/// The first of them.
record::Game read_game(std::string_view text, const reader::ReadOptions& options = {});

/// The codes of all findings, parted by spaces.
std::string codes_in(const pipeline::Contents& contents);

/// The main line's moves, parted by spaces.
std::string moves_of(const record::Game& game, games::Notation notation = games::Notation::standard);

/// After the main line; empty if the game has no board.
std::string fen_of(const record::Game& game);

std::string written(const record::Game& game, std::string_view format, const formats::WriteOptions& options = {});
std::string as_pgn(const pipeline::Contents& contents, const formats::WriteOptions& options = {});
std::string as_jsonl(const pipeline::Contents& contents);

}  // namespace movetext::test

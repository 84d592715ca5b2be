#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pipeline/chunk_reader.hpp"

namespace movetext::test {

/// Every game of a text of PGN, PDN or JSON, with its findings placed. It keeps the text alive.
pipeline::Contents read_all(std::string text, const reader::ReadOptions& options = {.detail = reader::Detail::moves});

/// The codes of all findings, parted by spaces.
std::string codes_in(const pipeline::Contents& contents);

/// The main line's moves, parted by spaces.
std::string moves_of(const record::Game& game);

std::string as_pgn(const pipeline::Contents& contents);
std::string as_jsonl(const pipeline::Contents& contents);

}  // namespace movetext::test

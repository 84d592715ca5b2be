#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "formats/format.hpp"

namespace movetext::formats {

/// A valid game in export form, or an invalid one as it was read; then a blank line.
std::unique_ptr<Writer> pgn_writer(const WriteOptions& options);
/// PDN differs in always naming its GameType, and in writing `!` and `?` for their NAGs.
std::unique_ptr<Writer> pdn_writer(const WriteOptions& options);

/// Appends a game as it was read, in UTF-8, and then a blank line. A valid game from another format is written in
/// export form.
void write_source(const record::Game& game, record::Walker& walker, std::string& out);

}  // namespace movetext::formats

#pragma once

#include <optional>
#include <string_view>

#include "formats/pgn/movetext.hpp"

namespace movetext::formats {

/// In the letter case that the standards give it, if they define such a tag outside the roster; else as it is.
std::string_view standard_tag_name(std::string_view name);

/// Whether the standards define the tag, or the common sources of games write it.
bool is_well_known_tag(std::string_view name);

/// The tag that names the game where the record did not, so that it reads back without a guess or an option.
std::optional<record::Tag> naming_tag(const record::Game& game, Flavour flavour);

void write_tag(std::string_view name, std::string_view value, text::Buffer& out);

/// The tags of a valid game in export form, with those that it needs to read back without a guess or an option.
/// `notation` is the name of the one that its moves are written in.
void write_tags(const record::Game& game, record::Walker& walker, std::string_view notation, Flavour flavour,
                text::Buffer& out);

/// Only those of them without which the moves would be misread.
void write_deciding_tags(const record::Game& game, record::Walker& walker, std::string_view notation, Flavour flavour,
                         text::Buffer& out);

/// The word that ends the movetext. A result that other programs would not take for one stays in its tag, and so
/// does every result of a game of draughts in PDN; `*` then closes the game.
std::string_view closing_token(const record::Game& game, Flavour flavour);

}  // namespace movetext::formats

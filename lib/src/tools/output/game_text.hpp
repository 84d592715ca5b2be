#pragma once

#include <string>
#include <string_view>

#include "record/walker.hpp"

// New text for a game that stays in its file.
namespace movetext::tools {

/// For a game that would be lost or misread without any tag.
inline constexpr std::string_view empty_tag = R"([Event "?"])";

/// The line end that a text uses, so that new text can match it.
struct LineEnd {
    std::string_view bytes = "\n";

    static LineEnd of(std::string_view text);
    /// `text` has `\n` for its line ends.
    std::string adapt(std::string_view text) const;
};

/// Makes nodes of the `%` lines in the game's source, which the reader passes over, so that export form keeps them.
void keep_escape_lines(record::Game& game);

/// A valid game in export form, without a line end behind it.
std::string exported(const record::Game& game, bool as_pdn, LineEnd line_end, record::Walker& walker);

}  // namespace movetext::tools

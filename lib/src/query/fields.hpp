#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/side.hpp"
#include "record/game.hpp"
#include "syntax/tags.hpp"

// What can be asked about a game. Values are trimmed and in UTF-8.
namespace movetext::query {

/// The tag of this name, or else of this name in another letter case.
std::optional<std::string> tag_value(const syntax::TagBlock& tags, std::string_view name);

/// A tag such as White or WhiteElo, under whichever name the record gives that side.
std::optional<std::string> side_tag(const syntax::TagBlock& tags, games::Side side, std::string_view suffix = "");

/// Of the Date tag, or else of UTCDate.
std::optional<int> year_of(const syntax::TagBlock& tags);

/// Whether a value is one of PGN's ways to say nothing.
bool is_unknown(std::string_view value);

struct Subject {
    const syntax::TagBlock& tags;
    const record::Game* game = nullptr;  ///< null before the replay
};

struct Field {
    enum class Kind : std::uint8_t { tag, player, year, plies, result, ending, variant, valid };

    Kind kind = Kind::tag;
    std::string name;

    /// A fact, if it is spelled as one; else a tag.
    static Field named(std::string_view name);

    bool needs_replay() const { return kind >= Kind::plies; }
    bool is_date() const;

    /// Only `player` depends on the side. A field that needs the replay must be given a game.
    std::optional<std::string> value(const Subject& subject, games::Side side = games::Side::white) const;
};

}  // namespace movetext::query

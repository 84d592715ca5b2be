#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "record/edits.hpp"
#include "record/game.hpp"
#include "tools/output/game_text.hpp"

namespace movetext::edit {

/// Changes the tags of a game, and then tells the least edits of its text that say the same.
class TagSheet {
public:
    explicit TagSheet(record::Game& game) : game_{game} {}

    const record::Game& game() const { return game_; }

    /// Gives the value to each tag of this name in any letter case, or else adds one where export form would have it.
    void set(std::string_view name, std::string_view value);
    /// The same without a copy of the value, which must outlive the game.
    void set_lasting(std::string_view name, std::string_view value);
    /// These take one of the game's own tags.
    void set(const record::Tag& tag, std::string_view value);
    void rename(const record::Tag& tag, std::string_view name);
    void remove_if(const std::function<bool(const record::Tag&)>& unwanted);

    /// Whether the Result tag has been given a value, even the one that it had.
    bool sets_result() const { return sets_result_; }

    /// `before` are the tags as they were read. Gives the number that were changed, added or removed.
    std::size_t write(std::span<const record::Tag> before, tools::LineEnd line_end, record::Edits& edits);
    /// After write(): whether one of them bears on how the game is read or checked.
    bool needs_reading() const { return needs_reading_; }

private:
    record::Tag& own(const record::Tag& tag) { return game_.tags[static_cast<std::size_t>(&tag - game_.tags.data())]; }
    void count(const record::Tag& tag);

    record::Game& game_;
    std::size_t changes_ = 0;
    bool needs_reading_ = false;
    bool sets_result_ = false;
};

/// The roster's names in their order, with Red beside White.
inline constexpr std::string_view roster_names[] = {"Event", "Site", "Date",  "Round",
                                                    "White", "Red",  "Black", "Result"};

bool is_named(const record::Tag& tag, std::span<const std::string_view> names);

/// Whether the tag may decide the rules, the start or the piece letters.
bool decides_moves(const record::Tag& tag);

}  // namespace movetext::edit

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "record/game.hpp"

// What we add to a game is marked, so that a later run can tell it from the author's work.
namespace movetext::annotate {

/// Shown in each note: `[auto: …]` for facts, `[auto-novelty: …]`, and `[auto-review: …]` for a review.
enum class Voice : std::uint8_t { facts, reference, engine };

/// A comment's text. The brackets keep it apart even where another program joins it to the author's words.
std::string note(Voice voice, std::string_view words);

/// The notes of one move, as record::rewrite_notes() lends them.
struct MoveNotes {
    record::Game& game;
    std::vector<record::Node>& nodes;

    /// A move's comments run: the author's words, facts, the engine's words, commands. Its variations follow them.
    void add(Voice voice, std::string_view words);
    /// Takes that voice's notes out of the comments, and gives their words.
    std::string remove(Voice voice);

    bool has_evaluation() const;
    void add_evaluation(std::string_view command);
    void remove_evaluation();
};

/// Sets a tag and lists it in AutoTags, unless the author has given it a value. An empty value removes our tag.
void set_own_tag(record::Game& game, std::string_view name, std::string_view value);
bool has_authors_tag(const record::Game& game, std::string_view name);

/// Keeps the tag's place if it has one, so that a second run writes the same; an empty value removes it.
void set_or_remove_tag(record::Game& game, std::string_view name, std::string_view value);

}  // namespace movetext::annotate

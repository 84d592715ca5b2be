#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/position.hpp"
#include "tools/repair/draft.hpp"

// A game's moves as they were written, whether or not they can be played.
namespace movetext::repair {

struct WrittenNumber {
    text::Span span;
    int value = 0;
    std::optional<bool> second_mover;  ///< if the way that it is written shows whose move it is
};

/// One written move, or a position embedded among the moves.
struct Entry {
    text::Span span;
    std::string word;  ///< with typographic forms made plain; or a FEN
    bool set_up = false;
    games::Signs claimed = 0;
    bool names_origin = false;  ///< as `Nbd2` does, where `Nd2` might have done
    bool overlooked = false;    ///< illegal, but --lenient has accepted it
    std::optional<WrittenNumber> number;
    std::vector<record::Line> variations;  ///< that replace this move
};

using Line = std::vector<Entry>;

struct Sheet {
    std::vector<Entry> entries;  ///< of all lines, in the order of the text
    games::Signs marked = 0;     ///< the signs that the writer uses at all

    explicit Sheet(const Draft& draft);
    /// The entries of one of the draft's lines, played or not.
    Line entries_of(record::Line line) const;
};

/// Whether a number runs into its move with no dot. Where others have dots, it is a misread letter: `8b5` for `Bb5`.
bool is_glued(const syntax::Token& number, std::string_view text);

/// The word without its `+` or `#`.
std::string_view without_check(std::string_view word);

bool play_entry(games::Position& position, const Entry& entry);

/// Plays as much of the line as the rules allow, and says how many entries that is.
std::size_t play_line(games::Position& position, const Line& line);

}  // namespace movetext::repair

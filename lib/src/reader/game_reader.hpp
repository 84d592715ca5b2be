#pragma once

#include <vector>

#include "games/catalog.hpp"
#include "games/positions.hpp"
#include "reader/known_tags.hpp"
#include "reader/move_loop.hpp"
#include "reader/options.hpp"

namespace movetext::reader {

/// Reads one game at a time: chooses its rules, replays it and makes every check. One thread uses one reader.
/// Nothing carries from one game to the next, so the way that a file is cut up cannot change an answer.
class GameReader {
public:
    /// Both must outlive the reader.
    GameReader(const games::Catalog& catalog, const ReadOptions& options)
        : catalog_{catalog}, options_{options}, loop_{options, report_} {}

    /// Reads the game of PGN or PDN that opens `text` into an empty game, whose `source` then shows where it ends.
    /// If the game has its `variant` already, that takes the place of ReadOptions::variant.
    void read(std::string_view text, record::Game& game);

    // read() in steps, for a caller that may know a quicker way through the movetext.
    /// Reads the tags. False if they rule the game out, which is then done with.
    bool open(std::string_view text, record::Game& game);
    /// Its variant if it is English chess or Chess960 with tags, and with only errors and warnings to look for.
    const games::Variant* plain_chess() const;
    std::string_view start_fen() const { return said(tags_.fen); }
    /// Takes the caller's word for the moves and the nodes of such a game, and leaves its `ending` to the caller too.
    /// False, with nothing decided, if there is a finding to make on the rest.
    bool accept(const Replay& run);
    void replay();

    const ReadOptions& options() const { return options_; }

    struct Extent {
        std::size_t end = 0;
        bool sure = false;  ///< no text that might follow could move the end
    };
    /// Finds the end that read() would for the game at `begin`, and no more.
    Extent skip(std::string_view text, std::size_t begin);

    /// Whether the name of the file that is being read ends in .pdn, which is a clue to its games.
    void set_pdn_name(bool pdn_name) { pdn_name_ = pdn_name; }

private:
    /// One way to read a game's moves.
    struct Reading {
        const games::Variant* variant = nullptr;
        int dialect = 0;
    };

    // game_reader.cpp
    void read_tags(std::string_view text, record::Game& game);
    bool is_wanted();
    Extent skip_moves() const;
    void note_run(Reading reading, const Replay& run);
    syntax::Setting setting_for(const games::Variant* variant) const;
    syntax::Lexer lexer_for(const games::Variant* variant) const;
    const games::Variant* likeliest() const { return candidates_.empty() ? nullptr : candidates_[0]; }
    Replay attempt(Reading reading, bool explain);
    void conclude(Reading reading, const Replay& run);
    void refuse_variant();
    void set_extent(std::size_t end);
    void hand_over();

    // game_reader_choice.cpp
    void find_candidates();
    std::string_view named_language() const;
    Reading first_reading(const games::Variant& variant) const;
    Reading best_reading(Reading first, const Replay& first_run);
    Reading best_dialect(Reading usual, const Replay& usual_run, std::size_t& reach);
    std::size_t count_unreadable(Reading reading);
    void report_guesses(Reading reading, const Replay& run);
    /// Warns if the second dialect, which is as common as the first, makes another legal game. It uses the position up.
    void report_second_reading(Reading reading);

    const games::Catalog& catalog_;
    const ReadOptions& options_;
    Report report_;
    MoveLoop loop_;
    games::Positions positions_;
    record::Game skipped_;
    bool pdn_name_ = false;

    // The game that is being read.
    record::Game* game_ = nullptr;
    std::string_view text_;  ///< from its start on
    std::size_t tags_end_ = 0;
    std::size_t tag_comments_ = 0;  ///< the nodes of comments that stand between its tags
    KnownTags tags_;
    std::vector<const games::Variant*> candidates_;  ///< empty if its rules are unknown
    const record::Tag* naming_tag_ = nullptr;
    int first_half_move_ = 0;
};

}  // namespace movetext::reader

#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/transcript.hpp"
#include "pipeline/index/game_set.hpp"
#include "pipeline/index/totals.hpp"
#include "record/game.hpp"
#include "text/lines.hpp"

namespace movetext::pipeline {

/// Games without findings that no job is to see. They are only counted.
struct PassedGames {
    std::uint64_t number = 0;  ///< of a game among them or near them, on the same side of any at which the job stops
    std::uint64_t count = 0;
    std::uint64_t plies = 0;
    const games::Variant* inferred = nullptr;
    bool checked = false;  ///< they would have been replayed

    static PassedGames like(const record::Verdict& verdict, std::uint64_t first, std::uint64_t games,
                            std::uint64_t their_plies) {
        return {first, games, their_plies, verdict.naming == record::Naming::inferred ? verdict.variant : nullptr,
                true};
    }
};

/// What a chunk holds. Games, lines and columns are counted from the chunk's start until place() is called.
struct Contents {
    std::vector<record::Game> games;         ///< those of our share
    std::vector<PassedGames> passed;         ///< and more of it
    std::vector<record::Finding> remarks;    ///< on text between games; their spans lie in the chunk
    std::optional<record::Finding> verdict;  ///< on the document as a whole, once it has ended
    std::uint64_t game_count = 0;            ///< with those of other shards
    std::uint64_t stray_texts = 0;           ///< runs of text between games, remarked on or not
    bool has_text = false;
    bool has_lines = true;  ///< otherwise every place is line 1, column 1
    text::Place reach;      ///< of the chunk's end

    // Of an excerpt of an index, which holds only selected games.
    bool placed = false;                  ///< it counts from the start of the document
    std::vector<record::Game> withheld;   ///< kept from the job as the passed are, but with findings to report
    index::NumberedGames unseen_matches;  ///< among those two, for index::Detail::count
    std::vector<index::PositionTotals> totals;
    /// For index::Question::landmarks: by a game's number, how many of the passed games it stands for beside itself.
    std::map<std::uint64_t, std::uint64_t> likes;

    std::string_view text;  ///< for the Batch
    // What the games of another format point into.
    std::deque<formats::Transcript> transcripts;
    std::string exported;         ///< or the games that an index had read from their source
    std::size_t games_added = 0;  ///< while the chunk is read, the later `games` are old ones

    /// Keeps the memory of the games, which add_game() uses again.
    void clear();
    /// An empty game, numbered `game_count`.
    record::Game& add_game();
    std::span<record::Game> added_games() { return std::span{games}.first(games_added); }
    /// Takes over the games that were added to other contents. Those without findings become `passed`.
    void count_or_keep(Contents& other);
    /// Finds every line and column in one pass over the chunk's text; unless `of_all_games`, only those with findings.
    void find_places(std::string_view chunk_text, bool of_all_games);
    /// Counts from the start of the document instead.
    void place(text::Place start, std::uint64_t games_before);
};

}  // namespace movetext::pipeline

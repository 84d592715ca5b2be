#pragma once

#include <memory>
#include <vector>

#include "games/catalog.hpp"
#include "reader/known_tags.hpp"
#include "reader/move_loop.hpp"
#include "reader/options.hpp"

namespace movetext::reader {

/// Reads one game at a time: chooses its rules, replays it and makes every check. One thread uses one reader.
/// Nothing carries from one game to the next, so the way that a file is cut up cannot change an answer.
class GameReader {
public:
    /// Both must outlive the reader.
    GameReader(const games::Catalog& catalog, const ReadOptions& options);

    /// Reads the game that begins at `begin`; its `source` shows where it ends. `unnamed`, if given, takes the place
    /// of ReadOptions::variant.
    void read(std::string_view text, std::size_t begin, record::Game& game, const games::Variant* unnamed = nullptr);

    struct Extent {
        std::size_t end = 0;
        bool sure = false;  ///< no text that might follow could move the end
    };
    /// Finds the end that read() would, and no more.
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
    void open(std::string_view text, std::size_t begin, const games::Variant* unnamed);
    syntax::Lexer lexer_for(const games::Variant* variant) const;
    games::Position& position_of(const games::Variant& variant);
    Run attempt(Reading reading, bool record, bool explain);
    void conclude(Reading reading, const Run& run, record::Game& game);
    void refuse_variant(record::Game& game);
    void hand_over(record::Game& game, bool recorded);

    // game_reader_choice.cpp
    void find_candidates(const games::Variant* unnamed);
    std::string_view named_language() const;
    Reading first_reading(const games::Variant& variant) const;
    Reading best_reading(Reading first, const Run& first_run);
    Reading best_dialect(Reading usual, const Run& usual_run, std::size_t& reach);
    std::size_t count_unreadable(Reading reading);
    void report_guesses(Reading reading, const Run& run);

    const games::Catalog& catalog_;
    const ReadOptions& options_;
    Report report_;
    Recorder recorder_;
    MoveLoop loop_;
    std::vector<std::unique_ptr<games::Position>> positions_;
    bool pdn_name_ = false;

    // The game that is being read.
    std::string_view text_;
    std::size_t begin_ = 0;
    syntax::TagBlock block_;
    KnownTags tags_;
    std::vector<const games::Variant*> candidates_;  ///< empty if its rules are unknown
    const syntax::WrittenTag* naming_tag_ = nullptr;
    record::Naming naming_ = record::Naming::inferred;
    bool set_up_ = false;  ///< the last attempt got past the FEN
    int first_half_move_ = 0;
    std::string start_fen_;
};

}  // namespace movetext::reader

#pragma once

#include <limits>
#include <string>
#include <vector>

#include "games/position.hpp"
#include "reader/options.hpp"
#include "reader/report.hpp"
#include "record/builder.hpp"
#include "syntax/lexer.hpp"

namespace movetext::reader {

/// How one reading of a game's movetext went.
struct Replay {
    static constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

    std::size_t end = 0;                ///< of the game
    std::size_t plies = 0;              ///< in the main line, up to its first error
    std::size_t first_refusal = never;  ///< where the rules first refused a move or a set-up
    bool whole = true;                  ///< the main line was played to its end
    std::string result;                 ///< the closing token in its standard spelling, or empty
    text::Span result_span;
    bool sealed = false;
};

/// The one move loop: it plays a game's tokens on a position, records them as nodes, and reports what is wrong.
class MoveLoop {
public:
    MoveLoop(const ReadOptions& options, Report& report) : options_{options}, report_{report} {}

    struct Plan {
        int dialect = 0;
        /// A refused move is reported; otherwise the run may end there, with only `first_refusal`.
        bool explain = false;
    };

    /// The position stands at the game's start, and is left at the end of its main line.
    Replay run(syntax::Lexer& lexer, games::Position& position, record::Game& game, const Plan& plan);

private:
    using Kind = syntax::Token::Kind;
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    /// The state of one line of play.
    struct Cursor {
        std::size_t first_step = 0;
        std::size_t plies = 0;      ///< from the start of the game
        std::size_t first_ply = 0;  ///< what `plies` was when the line began
        int half_move = 0;
        int number_base = 0;  ///< the half-move at which the text's move 1 begins
        text::Span opener;
        bool early_glyphs = false;  ///< some stand before its first move
    };

    // move_loop.cpp: moves and structure.
    void play(const syntax::Token& token);
    void take_other(const syntax::Token& token);
    void refuse(const syntax::Token& token, games::Refusal refusal);
    /// Says whether the move counts as played.
    bool take_special(const syntax::Token& token, games::Played played);
    void take_comment(const syntax::Token& token);
    void take_glyph(const syntax::Token& token);
    void set_up(const syntax::Token& token);
    void open(text::Span span);
    void close(text::Span span);
    void end_game(std::size_t end);
    void exceed(text::Span span, std::string_view what, std::size_t limit);
    void stop_line();
    void add(record::Node node);
    void add_word(const syntax::Token& token);
    void place_early_glyphs();
    bool playing() const { return stopped_depth_ == none; }
    bool has_last_move() const;

    // move_loop_lenient.cpp: second chances for a refused move.
    void take_refused(const syntax::Token& token, games::Refusal refusal);
    void record_played(const syntax::Token& token, games::Played played);
    games::Played play_with_remarks(const syntax::Token& token);
    bool pass_over_board_moves(const syntax::Token& token);
    bool play_novelty(const syntax::Token& token);
    bool play_leniently(const syntax::Token& token);

    // move_loop_checks.cpp: what is readable but false.
    void check_number(const syntax::Token& token);
    void check_signs(text::Span span, games::Signs claimed, games::Signs made);
    void check_draws();
    void check_move_form(const syntax::Token& token);
    record::Finding& warn(record::Code code, text::Span span, std::string message);

    const ReadOptions& options_;
    Report& report_;
    Plan plan_;
    bool keeps_moves_ = true;
    syntax::Lexer* lexer_ = nullptr;
    record::Game* game_ = nullptr;
    record::Builder builder_;
    games::Position* position_ = nullptr;
    Replay run_;

    Cursor line_;
    std::vector<Cursor> outer_lines_;
    std::size_t depth_ = 0;             ///< of parentheses, played or not
    std::size_t stopped_depth_ = none;  ///< of the line whose moves are no longer played
    std::size_t variation_plies_ = 0;
    bool numbered_ = false;                    ///< the line's numbering has been settled
    bool drawn_ = false;                       ///< an automatic draw has been found
    std::optional<syntax::Token> odd_number_;  ///< the last number that was out of step
};

}  // namespace movetext::reader

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

// The commands in comments that JSON gives keys of their own: [%clk], [%emt], [%eval], [%cal] and [%csl].
namespace movetext::record {

struct Evaluation {
    bool mate = false;
    int value = 0;  ///< centipawns, or moves to mate; for White
    std::optional<int> depth;

    friend bool operator==(const Evaluation&, const Evaluation&) = default;
};

/// A move's comments, with the commands taken out. An unknown, malformed or repeated command stays in the prose.
struct Commentary {
    std::vector<std::string> prose;
    std::optional<std::int64_t> clock;    ///< in milliseconds
    std::optional<std::int64_t> elapsed;  ///< likewise
    std::optional<Evaluation> evaluation;
    std::vector<std::string> arrows;   ///< such as "Ge2e4"
    std::vector<std::string> squares;  ///< such as "Rf7"

    bool short_clock = false;  ///< it has two fields, which were taken for minutes and seconds

    bool has_commands() const { return clock || elapsed || evaluation || !arrows.empty() || !squares.empty(); }
    friend bool operator==(const Commentary& a, const Commentary& b) {
        return std::tie(a.prose, a.clock, a.elapsed, a.evaluation, a.arrows, a.squares) ==
               std::tie(b.prose, b.clock, b.elapsed, b.evaluation, b.arrows, b.squares);
    }
};

/// `h:mm:ss.f`, `m:ss` or seconds, in milliseconds.
std::optional<std::int64_t> parse_time(std::string_view time);
/// `0.17`, `#-3`, and either with a depth: `0.17,22`.
std::optional<Evaluation> parse_evaluation(std::string_view value);
/// Appends those of a list such as `Ge2e4,Rd2d4`. If one is malformed, it appends none and gives false.
bool take_marks(std::string_view value, std::vector<std::string>& marks);

Commentary split_commands(std::span<const std::string> comments);

/// The milliseconds of a comment that is only a clock, spelt as write_commands() spells it. Servers write one a move.
std::optional<std::int64_t> lone_clock(std::string_view comment);
/// Takes an evaluation that is spelt so off the front of a comment, with the space behind it.
std::optional<Evaluation> take_evaluation(std::string_view& comment);

/// Appends all the commands as one comment's text.
void write_commands(const Commentary& commentary, std::string& out);

/// The prose, then a comment with the commands.
std::vector<std::string> join_commands(const Commentary& commentary);

}  // namespace movetext::record

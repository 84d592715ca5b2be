#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "movetext/catalog.hpp"
#include "movetext/game.hpp"

namespace movetext {

struct Summary;  // see validate.hpp

struct ReadOptions {
    Catalog catalog{};
    std::string variant;                ///< the rules for records that name none; by default they are inferred
    std::string encoding;               ///< in place of detection
    std::string language;               ///< of the piece letters, in place of detection
    bool strict = false;                ///< also report style
    bool lenient = false;               ///< accept set-ups without kings and moves played by oversight, with a warning
    std::string select{};               ///< the games of each file by their numbers, such as "3,7-9"; by default all
    std::string shard{};                ///< "K/N" for part K of N
    std::vector<std::string> ignore{};  ///< the codes of findings to leave out
    int threads = 0;                    ///< for what reads on several threads; 0 for all cores
    std::stop_token stop{};             ///< lets another thread end the reading, with an Error
    std::string folder{};  ///< that relative paths start from; by default the working folder when the reading is made
};

/// Which games to keep, in the language of pgn-filter. An empty text asks nothing.
struct Filter {
    std::string where{};         ///< such as "WhiteElo > 2500"
    std::string pattern{};       ///< holds at some position of the main line, such as "mate and piece = N"
    bool either_colour = false;  ///< the pattern may also hold with the colours swapped
    int in_a_row = 1;            ///< it must hold at so many positions in a row

    // Of each list that is not empty, a game must match one.
    std::vector<std::string> positions{};  ///< FENs
    std::vector<std::string> materials{};  ///< such as "KRPvKR"
    std::vector<std::string> openings{};   ///< such as "1. e4 c5"
    bool variations = false;               ///< search them too for the pattern, positions and material
    bool invert = false;                   ///< keep the games that do not match

    // Among the matches.
    bool unique = false;                        ///< drop repeats of earlier games
    std::vector<std::string> unique_by{};       ///< keep the first game or row for each value of these fields
    std::optional<std::int64_t> limit{};        ///< stop reading after so many
    std::string sample{};                       ///< so many games, as in "500", or each with a chance, as in "1%"
    std::optional<std::int64_t> sample_rows{};  ///< so many rows of a table of moves
    std::optional<std::int64_t> seed{};         ///< for those two
};

/// Gives replayed games one at a time, in the order of the input and in constant memory. It takes what the tools take.
/// From the first call for a game until it is destroyed, it reads a little ahead.
class Reader {
public:
    /// A file, a folder, or "-" for standard input. Throws Error at options that make no sense.
    static Reader open(const std::string& path, const ReadOptions& options = {});
    static Reader from_text(std::string text, const ReadOptions& options = {});
    /// Those two read on one thread. This one reads on all cores, and uses the files' indexes. It throws Error at once
    /// if a path is missing.
    static Reader scan(const std::vector<std::string>& paths, const Filter& filter = {},
                       const ReadOptions& options = {});

    Reader(Reader&& other) noexcept;
    Reader& operator=(Reader&& other) noexcept;
    ~Reader();

    /// Invalid games too. Throws Error where an input cannot be read, after the games before the damage; the next
    /// call goes on with the next input.
    std::optional<Game> next();
    /// False if next() would still have to wait after this time.
    bool wait(std::chrono::milliseconds patience);

    /// Hands over the findings so far that concern no game: skipped text, or a file that holds no games.
    /// It keeps at most 1,000 of them between two calls.
    std::vector<Finding> take_remarks();
    /// Empty until next() has given nothing. It also counts the games that the filter left out.
    Summary summary() const;

private:
    struct State;
    explicit Reader(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace movetext

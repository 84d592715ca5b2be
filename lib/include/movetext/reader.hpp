#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "movetext/catalog.hpp"
#include "movetext/game.hpp"

namespace movetext {

struct ReadOptions {
    Catalog catalog{};
    std::string variant;   ///< the rules for records that name none; by default they are inferred
    std::string encoding;  ///< in place of detection
    std::string language;  ///< of the piece letters, in place of detection
    bool strict = false;   ///< also report style
    bool lenient = false;  ///< accept set-ups without kings and moves played by oversight, with a warning
};

/// Reads and replays games one at a time, in constant memory: PGN, PDN or our JSON, plain or compressed.
class Reader {
public:
    /// A file, a folder, or "-" for standard input. Throws Error at options that make no sense.
    static Reader open(const std::string& path, const ReadOptions& options = {});
    static Reader from_text(std::string text, const ReadOptions& options = {});

    Reader(Reader&& other) noexcept;
    Reader& operator=(Reader&& other) noexcept;
    ~Reader();

    /// Invalid games too. Throws Error where an input cannot be read, after the games before the damage; the next
    /// call goes on with the next input.
    std::optional<Game> next();

    /// Hands over the findings so far that concern no game: skipped text, or a file that holds no games.
    std::vector<Finding> take_remarks();

private:
    struct State;
    explicit Reader(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace movetext

#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "movetext/game.hpp"

namespace movetext {

enum class Format { pgn, pdn, jsonl };

/// "pgn", "pdn" or "jsonl". Throws Error at any other name.
Format format_named(std::string_view name);
/// The format that a file's name asks for, and PGN if it asks for none. Throws Error if it asks for another one.
Format format_of(const std::string& path);

/// A valid game in export form or as a line of JSON; an invalid one carries its source text.
/// Throws Error if the game is past a limit of size.
std::string to_text(const Game& game, Format format = Format::pgn);

/// Writes games to a file, which is compressed if its name says so. Every failure throws Error.
///
/// Games hold less than their file may, such as the text between them. So it takes `force` to replace the file that
/// they came from, under any name, or to replace any file with no games at all.
class Writer {
public:
    /// "-" is standard output.
    explicit Writer(const std::string& path, Format format = Format::pgn, bool force = false);
    Writer(Writer&& other) noexcept;
    Writer& operator=(Writer&& other) noexcept;
    ~Writer();

    void write(const Game& game);
    /// Until this is called, an old file of the same name stays as it was.
    void commit();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace movetext

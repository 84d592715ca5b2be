#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "movetext/game.hpp"

namespace movetext {

/// A place in one line of a game: its start, or just after one of its moves. It shares the game as that was when the
/// cursor was made, and copies none of it. In an invalid game, a line ends at its first error.
///
///     for (Cursor cursor{game}; cursor.next();) use(cursor.field("san"), cursor.field("clock"));
class Cursor {
public:
    /// At the start of the main line.
    explicit Cursor(const Game& game);
    Cursor(Cursor&& other) noexcept;
    Cursor& operator=(Cursor&& other) noexcept;
    ~Cursor();

    /// How many moves the line has, and how many of them have been played.
    std::size_t size() const;
    std::size_t played() const;
    /// False, with nothing changed, at the end of the line.
    bool next();
    /// Goes forward or back until so many moves have been played. Throws Error beyond size().
    void go_to(std::size_t moves);

    /// A fact of the last move and the position after it, or else a field of the game.
    Value field(std::string_view name) const;
    /// Throws Error if the game's rules or its FEN are unusable.
    Position position() const;
    /// The same without a copy, which takes time for each move so far. It lasts until the cursor moves or ends.
    const Position& look() const;
    std::vector<int> nags() const;
    /// As in Move, with their [%commands]. At the start, those before the first move.
    std::vector<std::string> comments() const;

    /// How many variations replace the last move.
    std::size_t variations() const;
    /// At the start of one of them, counted from 0. Throws Error if there are fewer.
    Cursor variation(std::size_t index) const;

private:
    struct State;
    explicit Cursor(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace movetext

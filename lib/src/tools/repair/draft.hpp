#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "reader/game_reader.hpp"
#include "tools/repair/budget.hpp"
#include "tools/repair/edits.hpp"

namespace movetext::repair {

/// Something that was mended, in words.
struct Change {
    std::size_t line = 0;  ///< counted from 0 at the game's first
    std::string words;
};

/// A game's text on its way to being mended, with what the reader makes of it at present.
class Draft {
public:
    Draft(reader::GameReader& reader, std::string_view source, std::uint64_t positions);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    const std::string& text() const { return text_; }
    const record::Game& game() const { return game_; }
    const syntax::TagBlock& tags() const { return tags_; }
    const record::Finding* find(record::Code code) const;

    /// The movetext, without the tokens' words.
    std::vector<syntax::Token> tokens() const;
    syntax::Lexer lexer() const;
    /// The position before the first move.
    std::unique_ptr<games::Position> start() const;
    bool has_fen() const;

    /// What the reader would make of the edited text. Its `source` is not to be used.
    record::Game try_out(const Edits& edits);
    void apply(const Edits& edits);
    /// Notes a change at this offset of the present text.
    void tell(std::size_t at, std::string_view words);

    Budget budget;
    std::vector<Change> changes;
    std::vector<std::string> doubts;  ///< why the fault at hand was not mended
    bool moves_shifted = false;       ///< a half-move was added or taken away

private:
    void read();

    reader::GameReader& reader_;
    std::string text_;
    record::Game game_;
    syntax::TagBlock tags_;
};

}  // namespace movetext::repair

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "reader/game_reader.hpp"
#include "tools/repair/budget.hpp"
#include "tools/repair/remarks.hpp"

namespace movetext::repair {

using record::Edits;

/// A repair neither adds nor removes a line, so the line numbers in its report stay true.
inline Edits edits_to(std::string_view text) {
    return Edits{text, Edits::LineEnds::kept};
}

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
    std::size_t tags_end() const { return game_.tags.empty() ? 0 : game_.tags.back().span.end; }
    const record::Finding* find(record::Code code) const { return game_.finding(code); }

    /// The movetext, without the tokens' words.
    std::vector<syntax::Token> tokens() const;
    syntax::Lexer lexer() const;
    /// The position before the first move.
    std::unique_ptr<games::Position> start() const;

    /// What the reader would make of the edited text. Only its verdict and findings are to be used.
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
};

}  // namespace movetext::repair

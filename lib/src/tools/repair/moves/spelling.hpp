#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/position.hpp"
#include "tools/repair/sheet.hpp"

namespace movetext::repair {

/// How a record's writer spells moves: the notation, the language, and habits such as `0-0` or `:` for a capture.
class Spelling {
public:
    /// Learns from the main line. The position stands at its start, and is left there.
    Spelling(const Sheet& sheet, const Line& main_line, std::string_view text, games::Position& position, int dialect);

    /// In the order of Position::legal_moves(), and plain, as Entry::word is.
    std::vector<std::string> legal_moves(const games::Position& position) const;

    /// A plain word as it goes into the record.
    std::string typeset(std::string_view word) const;

private:
    void learn_characters(const Sheet& sheet, std::string_view text, const games::TextForms& forms);
    void learn_omissions(const Line& line, games::Position& position);
    void learn_notation(const Line& line, games::Position& position, int dialect);
    double misfit(const Line& line, games::Position& position) const;
    std::string spell(std::string word) const;
    bool uses(char character) const { return used_.find(character) != std::string::npos; }

    games::Notation notation_ = games::Notation::standard;
    std::string used_;     ///< each character that the record's moves hold
    std::string omitted_;  ///< signs that the writer leaves out
    std::vector<std::pair<char, char>> exchanged_;
    bool upper_case_ = false;
    bool lower_case_ = false;
    bool full_width_ = false;
};

/// The piece letters in which most of the moves can be read. The reader cannot tell if it stops before the first.
int likely_dialect(const Line& line, games::Position& position, int read_as);

}  // namespace movetext::repair

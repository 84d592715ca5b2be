#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "record/game.hpp"

namespace movetext::formats {

/// Appends one line of CSV. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
void write_csv_row(std::span<const std::string> cells, std::string& out);

/// A row for each game.
class CsvColumns {
public:
    /// Each name is a fact, such as "plies", or else a tag. Without any, the usual columns.
    explicit CsvColumns(std::vector<std::string> names);

    /// Whether a column needs the game's moves or its final position.
    bool need_moves() const;

    std::string head() const;
    void write(const record::Game& game, std::string_view file, std::string& out) const;

private:
    std::vector<std::string> names_;
};

}  // namespace movetext::formats

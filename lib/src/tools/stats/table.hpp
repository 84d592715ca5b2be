#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/json_output.hpp"
#include "tools/stats/sample.hpp"

// What the reports share in writing.
namespace movetext::stats {

using Row = std::vector<std::string>;

/// Rows in columns for a terminal, which may hold users' text. `alignment` has an `l` or `r` for each column; any
/// further ones are aligned right. A heading is left out if it is empty.
std::string text_table(const Row& heading, const std::vector<Row>& rows, std::string_view alignment, bool color);

/// In eighths of a character; never empty for a part above 0.
std::string bar(std::uint64_t part, std::uint64_t whole, int width);

/// "54.3%", or empty.
std::string percent_text(std::optional<double> percent);

/// "3½".
std::string points_text(double points);

/// As CSV wants it: "3.5", or empty.
std::string number_text(std::optional<double> number);

/// The keys games, wins, draws, losses, unfinished, points and score, into an object that is open.
void write_score(const Score& score, text::JsonOutput& json);

/// Parts of a text report with blank lines between them, and a word on the games that lacked two named players.
std::string joined_sections(std::vector<std::string> parts, std::uint64_t left_out);

/// The finished value, and a line end.
std::string json_line(text::JsonOutput& json);

}  // namespace movetext::stats

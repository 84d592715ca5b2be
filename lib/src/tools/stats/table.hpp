#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "render/svg/figure.hpp"

// From a report's value to tables, and from those to text, CSV and a page. Every string here may be a user's text.
namespace movetext::stats {

using Json = nlohmann::ordered_json;
using Row = std::vector<std::string>;
using render::Figure;

/// How a column shows its values. Only the first four stand at the left, and a missing value is an empty cell.
enum class Style : std::uint8_t {
    text,
    line,        ///< moves, which may be many; none are "the start"
    shares,      ///< one bar of a percentage, or of a list of up to three
    bar,         ///< block characters
    plain,       ///< 2105, 3.5
    count,       ///< 1,024
    points,      ///< 3½
    percent,     ///< 54.3%
    tenths,      ///< 2540.0
    hundredths,  ///< 6.50
};

struct Column {
    std::string heading;
    std::string key;
    Style style = Style::plain;
    bool decides = false;  ///< the rows are ranked by it, so a page stresses it
};

/// Its heading is left out if no column has one.
struct Table {
    std::vector<Column> columns;
    std::vector<Row> rows;

    bool has_heading() const;
};

/// A part of a report. Any member may be empty.
struct Section {
    std::string title;
    std::string remark;  ///< beside the title
    Table table;
    std::vector<std::string> notes;  ///< lines below the table
    std::vector<Figure> figures;     ///< only a page shows them
};

std::string cell_text(const Json& value, Style style);

/// `rows` is a list of objects.
Table table_of(const Json& rows, std::vector<Column> columns);
std::string csv_of(const Json& rows, const Row& keys);
Json first_rows(const Json& rows, std::size_t count);
/// Of a list of texts or numbers.
std::string joined(const Json& values, std::string_view separator);
/// The percentages in a cell of Style::shares.
std::vector<double> shares_in(std::string_view cell);

std::string text_of(const std::vector<Section>& sections, bool color);

/// A web page that needs no other file.
std::string page_of(const std::vector<Section>& sections, std::string_view title);

/// "Left out: 3 games without the usual start", unless there are none.
void note_left_out(const Json& count, std::string_view why, std::vector<Section>& sections);

/// In eighths of a character; never empty for a part above 0.
std::string bar(std::uint64_t part, std::uint64_t whole, int width);

}  // namespace movetext::stats

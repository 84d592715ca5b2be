#include "formats/csv.hpp"

#include <algorithm>

#include "formats/columns.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

bool looks_like_formula(std::string_view cell) {
    cell = text::trim(cell);
    if (cell.starts_with('=') || cell.starts_with('@')) return true;
    const bool has_sign = cell.starts_with('+') || cell.starts_with('-');
    return has_sign && cell.find_first_not_of("0123456789.", 1) != std::string_view::npos;
}

void write_cell(std::string_view value, std::string& out) {
    // Some spreadsheets part cells at semicolons too.
    const auto needs_quotes = [](text::Block b) { return (b == ',') | (b == '"') | (b == ';'); };
    const auto needs_care = [&](text::Block b) { return (b < ' ') | (b == 0x7F) | needs_quotes(b); };
    if (text::find_first(value, 0, needs_care) == value.size() && !looks_like_formula(value)) {
        out += value;
        return;
    }
    std::string cell = text::printable(value);
    if (looks_like_formula(cell)) cell.insert(0, 1, '\'');
    if (text::find_first(cell, 0, needs_quotes) == cell.size()) {
        out += cell;
        return;
    }
    out += '"';
    for (const char byte : cell) {
        if (byte == '"') out += '"';
        out += byte;
    }
    out += '"';
}

class CsvWriter final : public Writer {
public:
    explicit CsvWriter(WriteOptions options)
        : options_{std::move(options)}, columns_{options_.columns, options_.rows, "--columns"} {}

    std::string head() const override {
        std::string line{options_.byte_order_mark ? text::byte_order_mark : ""};
        std::vector<std::string> names;
        for (const query::Field& field : columns_.fields()) names.push_back(field.name());
        write_csv_row(names, line);
        return line;
    }

    void write(const record::Game& game, std::string_view file, record::Walker& walker, std::string& out) override {
        write_moves(game, file, walker, nullptr, out);
    }

    void write_moves(const record::Game& game, std::string_view file, record::Walker& walker,
                     const query::Places* chosen, std::string& out) override {
        std::vector<std::string> cells(columns_.fields().size());
        columns_.fill(
            {game, file, &walker, game.notation(options_.notation)}, chosen,
            [&](std::size_t column, query::Value value) {
                cells[column] = query::as_text(std::move(value)).value_or("");
            },
            [&] { write_csv_row(cells, out); });
    }

    std::vector<std::string> remarks() const override { return columns_.remarks(); }

private:
    WriteOptions options_;
    Columns columns_;
};

}  // namespace

void write_csv_row(std::span<const std::string> cells, std::string& out) {
    if (cells.size() == 1 && cells[0].empty()) out += "\"\"";  // readers pass over a blank line
    for (const std::string& cell : cells) {
        if (&cell != cells.data()) out += ',';
        write_cell(cell, out);
    }
    out += '\n';
}

std::unique_ptr<Writer> csv_writer(const WriteOptions& options) {
    return std::make_unique<CsvWriter>(options);
}

}  // namespace movetext::formats

#include "formats/csv.hpp"

#include <algorithm>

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
    std::string cell = text::printable(value);
    if (looks_like_formula(cell)) cell.insert(0, 1, '\'');
    // Some spreadsheets part cells at semicolons too.
    const auto needs_quotes = [](char byte) { return byte == ',' || byte == '"' || byte == ';'; };
    if (std::none_of(cell.begin(), cell.end(), needs_quotes)) {
        out += cell;
        return;
    }
    out += '"';
    for (const char byte : cell) out.append(byte == '"' ? 2 : 1, byte);
    out += '"';
}

std::string joined_moves(const record::Line& line) {
    std::string words;
    for (const record::Move& move : line.moves) {
        if (!words.empty()) words += ' ';
        words += move.notes->spelled.empty() ? move.san : move.notes->spelled;
    }
    return words;
}

std::string_view tag_in_any_case(const record::Game& game, std::string_view name) {
    if (const auto exact = game.tag(name)) return *exact;
    for (const record::Tag& tag : game.tags) {
        if (text::equal_ignoring_case(tag.name, name)) return tag.value;
    }
    if (name == "White") return game.player(games::Side::white);
    return name == "Result" ? game.result : std::string_view{};
}

/// PGN's signs for "not known" become empty cells, and so does a rating that is no number: a database takes a
/// column's type from its first rows, and fails on a later cell that does not fit.
std::string_view tag_cell(const record::Game& game, std::string_view name) {
    const std::string_view value = tag_in_any_case(game, name);
    const bool is_rating = name == "WhiteElo" || name == "BlackElo";
    if (is_rating && !text::parse_count(value.substr(value.starts_with('-') ? 1 : 0))) return "";
    return value == "?" || value == "-" || value == "????.??.??" ? "" : value;
}

std::string cell_of(const record::Game& game, std::string_view file, std::string_view name) {
    if (name == "file") return std::string{file};
    if (name == "game") return std::to_string(game.number);
    if (name == "line") return std::to_string(game.line);
    if (name == "variant") return game.variant != nullptr ? game.variant->name : "";
    if (name == "result") return game.result;
    if (name == "plies") return std::to_string(game.plies);
    if (name == "ending") return game.ending ? std::string{game.ending->name} : "";
    if (name == "valid") return game.valid ? "true" : "false";
    if (name == "fen") return game.fen;
    if (name == "moves") return joined_moves(game.main_line);
    return std::string{tag_cell(game, name)};
}

}  // namespace

void write_csv_row(std::span<const std::string> cells, std::string& out) {
    if (cells.size() == 1 && cells[0].empty()) out += "\"\"";  // readers pass over a blank line
    for (const std::string& cell : cells) {
        if (&cell != cells.data()) out += ',';
        write_cell(cell, out);
    }
    out += '\n';
}

CsvColumns::CsvColumns(std::vector<std::string> names) : names_{std::move(names)} {
    if (!names_.empty()) return;
    names_ = {"Event",    "Site", "Date",    "Round", "White",  "Black", "Result", "WhiteElo",
              "BlackElo", "ECO",  "variant", "plies", "ending", "valid", "moves"};
}

bool CsvColumns::need_moves() const {
    return std::any_of(names_.begin(), names_.end(), [](const auto& name) { return name == "moves" || name == "fen"; });
}

std::string CsvColumns::head() const {
    std::string line;
    write_csv_row(names_, line);
    return line;
}

void CsvColumns::write(const record::Game& game, std::string_view file, std::string& out) const {
    std::vector<std::string> cells;
    cells.reserve(names_.size());
    for (const std::string& name : names_) cells.push_back(cell_of(game, file, name));
    write_csv_row(cells, out);
}

}  // namespace movetext::formats

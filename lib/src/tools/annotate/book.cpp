#include "tools/annotate/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "io/error.hpp"
#include "io/output.hpp"
#include "io/whole_file.hpp"
#include "pipeline/reading/chunk_reader.hpp"
#include "record/walker.hpp"
#include "text/csv.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::annotate {
namespace {

std::vector<std::string> book_files(const std::string& path) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) return {path};
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator{path, error}) {
        const std::string name = text::lower_case(io::without_compression(entry.path().native()));
        if (name.ends_with(".tsv") || name.ends_with(".csv") || name.ends_with(".pgn")) files.push_back(entry.path());
    }
    if (error) throw io::Error{fmt::format("{}: {}", path, error.message())};
    if (files.empty()) throw io::Error{path + ": the folder holds no .tsv, .csv or .pgn file"};
    std::sort(files.begin(), files.end());
    return files;
}

std::optional<std::size_t> moves_column(const text::CsvRow& heading) {
    return heading.column("pgn")      ? heading.column("pgn")
           : heading.cells.size() > 1 ? heading.column("moves")
                                      : std::nullopt;
}

/// Gives the first word that is not a legal move.
std::optional<std::string_view> play_numbered_moves(games::Position& position, std::string_view moves) {
    for (std::string_view word : text::words(moves)) {
        word.remove_prefix(word.rfind('.') + 1);
        if (!word.empty() && !position.play(word).legal()) return word;
    }
    return std::nullopt;
}

}  // namespace

std::string Opening::title() const {
    std::vector<std::string> names{name, variation, sub_variation};
    std::erase(names, "");
    return std::string{text::trim(eco + " " + text::join(names, ", "))};
}

void Book::load(const games::Catalog& catalog, const std::string& path) {
    for (const std::string& file : book_files(path)) read(catalog, io::read_whole_file(file), file);
}

void Book::read(const games::Catalog& catalog, std::string_view content, const std::string& file) {
    const std::string_view first_line = text::trim(content).substr(0, text::find_line_end(text::trim(content), 0));
    const auto heading = text::read_csv(first_line);
    const text::CsvRow first = heading && !heading->empty() ? heading->front() : text::CsvRow{};
    const bool table = moves_column(first) || (first.cells.size() >= 3 && first.cells[0].size() == 3 &&
                                               text::is_upper(first.cells[0][0]) && text::is_digit(first.cells[0][1]));
    if ((table ? read_table(catalog.chess(), content, file) : read_games(catalog, content, file)) > 0) return;
    throw io::Error{file + ": it names no opening; a book is a table of eco, name and pgn, or games with ECO tags"};
}

const Opening* Book::find(const games::Position& position) const {
    const auto found = entries_.find(position.key());
    return found != entries_.end() && found->second.variant == &position.variant() ? &found->second.opening : nullptr;
}

std::size_t Book::read_table(const games::Variant& chess, std::string_view content, const std::string& file) {
    const auto position = chess.start();
    std::size_t count = 0;
    const auto rows = text::read_csv(content);
    if (!rows) throw io::Error{file + ":" + rows.error()};
    const text::CsvRow& heading = rows->front();
    const bool headed = moves_column(heading).has_value();
    const auto eco = headed ? heading.column("eco") : 0;
    const auto name = headed ? heading.column("name") : 1;
    const std::size_t moves = moves_column(heading).value_or(2);
    if (!name) throw io::Error{fmt::format("{}:{}: the table has no column \"name\"", file, heading.line)};
    for (const auto& [number, cells] : *rows) {
        if (headed && cells == heading.cells) continue;  // joined tables repeat it
        const auto cell = [&row = cells](std::optional<std::size_t> at) {
            return at && *at < row.size() ? text::as_utf8(row[*at]) : "";
        };
        if (cells.size() <= moves) throw io::Error{fmt::format("{}:{}: a row needs eco, name and pgn", file, number)};
        position->reset();
        if (const auto refused = play_numbered_moves(*position, cells[moves])) {
            throw io::Error{fmt::format("{}:{}: {} is not a legal move", file, number, *refused)};
        }
        entries_.try_emplace(position->key(), Entry{&chess, {cell(eco), cell(name)}});
        ++count;
    }
    return count;
}

std::size_t Book::read_games(const games::Catalog& catalog, std::string_view content, const std::string& file) {
    const reader::ReadOptions options;
    pipeline::Contents contents;
    pipeline::ChunkReader{catalog, options}.read({.text = content, .last = true}, {}, false, contents);
    record::Walker walker;
    std::size_t count = 0;
    for (const record::Game& game : contents.games) {
        const auto value = [&](std::string_view name) { return std::string{game.tag(name).value_or("")}; };
        Opening opening{value("ECO"), value("Opening"), value("Variation"), value("SubVariation")};
        if (opening.eco.empty() && opening.name.empty()) continue;
        for (const record::Finding& finding : game.findings) {
            if (finding.severity() != record::Severity::error) continue;
            throw io::Error{fmt::format("{}:{}: {}", file, finding.line, finding.message)};
        }
        entries_.try_emplace(walker.to_end(game).key(), Entry{game.variant, std::move(opening)});
        ++count;
    }
    return count;
}

}  // namespace movetext::annotate

#include "tools/openings/book.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "io/error.hpp"
#include "io/output.hpp"
#include "io/whole_file.hpp"
#include "pipeline/reading/chunk_reader.hpp"
#include "query/search/pattern.hpp"
#include "text/csv.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::openings {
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

/// The heading, or a row that opens with an ECO code.
bool opens_table(const text::CsvRow& row) {
    return moves_column(row) || (row.cells.size() >= 3 && row.cells[0].size() == 3 && text::is_upper(row.cells[0][0]) &&
                                 text::is_digit(row.cells[0][1]));
}

struct TableRow {
    std::size_t line;
    std::string moves;
    Opening opening;
};

struct PlayedTable {
    std::vector<std::unique_ptr<games::Position>> positions;  ///< of the rows before the fault
    std::string fault;
};

PlayedTable play_table(const games::Variant& variant, std::span<const TableRow> rows) {
    PlayedTable played;
    for (const TableRow& row : rows) {
        auto position = variant.start();
        if (!text::trim(row.moves).empty()) {
            const auto fen = query::fen_after(variant, row.moves, "");
            if (!fen) return {std::move(played.positions), fmt::format("{}: {}", row.line, fen.error())};
            if (const auto outcome = position->set_up(*fen, games::Rigour::lenient); !outcome)
                return {std::move(played.positions), fmt::format("{}: {}", row.line, outcome.error())};
        }
        played.positions.push_back(std::move(position));
    }
    return played;
}

/// A table does not name its game. Unless it opens as the usual one does, it is for all whose moves are written
/// otherwise and that allow every line.
std::vector<const games::Variant*> games_to_try(const games::Catalog& catalog, const games::Variant& usual,
                                                const TableRow& first) {
    std::vector<const games::Variant*> variants{&usual};
    if (play_table(usual, {&first, 1}).fault.empty()) return variants;
    for (const games::Variant* other : catalog.variants()) {
        if (other->fault.empty() && (!other->forms.algebraic_moves || other->is_default)) variants.push_back(other);
    }
    return variants;
}

}  // namespace

std::string Opening::title() const {
    std::vector<std::string> names{name, variation, sub_variation};
    std::erase(names, "");
    return std::string{text::trim(eco + " " + text::join(names, ", "))};
}

Book Book::load(tools::Context& context, const std::vector<std::string>& paths, std::string_view usual) {
    Book book;
    for (const std::string& path : paths) {
        for (const std::string& file : book_files(path)) {
            context.outputs.protect(file);
            book.read(context.catalog, io::read_whole_file(file), file, context.reading.variant);
        }
    }
    if (const std::string file{usual}; paths.empty() && access(file.c_str(), R_OK) == 0)
        book.read(context.catalog, io::read_whole_file(file), file);
    return book;
}

void Book::read(const games::Catalog& catalog, std::string_view content, const std::string& file,
                const games::Variant* named) {
    const std::size_t bracket = content.find('[');
    if (bracket != std::string_view::npos && read_games(catalog, content, file, named) > 0) return;
    if (bracket != 0 && read_table(catalog, content, file, named) > 0) return;
    throw io::Error{file + ": it names no opening; a book is a table of eco, name and pgn, or games with ECO tags"};
}

Book::Found Book::classify(const record::Game& game, record::Walker& walker, std::string_view eco) const {
    const auto names = entries_.find(game.variant);
    if (names == entries_.end()) return {};
    const games::Position& position = walker.start(game);
    std::vector<std::uint64_t> keys;
    keys.reserve(game.plies + 1);
    keys.push_back(position.key());
    const bool is_regular =
        game.findings.empty() && std::ranges::count(game.nodes, record::Node::Kind::set_up, &record::Node::kind) == 0;
    walker.walk_on([&](const record::Ply& ply) {
        walker.settle();
        keys.push_back(position.key());
        return (ply.signs() & games::sign::capture) == 0 || !is_regular || names->second.horizon.may_follow(position);
    });
    for (std::size_t moves = keys.size(); moves-- > 0;) {
        const auto found = names->second.keys.find(keys[moves]);
        if (!found) continue;
        const Opening& opening = names->second.openings[*found];
        // Some programs add to the code, as in B90a.
        const std::size_t shared = std::min(eco.size(), opening.eco.size());
        if (text::equal_ignoring_case(eco.substr(0, shared), opening.eco.substr(0, shared))) return {&opening, moves};
    }
    return {};
}

std::size_t Book::read_table(const games::Catalog& catalog, std::string_view content, const std::string& file,
                             const games::Variant* named) {
    const auto rows = text::read_csv(content, opens_table);
    if (!rows) throw io::Error{file + ":" + rows.error()};
    const auto first = std::ranges::find_if(*rows, opens_table);
    if (first == rows->end()) return 0;
    const text::CsvRow& heading = *first;
    const bool headed = moves_column(heading).has_value();
    // What stands above is a title. Without a heading, three cells may as well be an opening with an odd code.
    if (!headed && std::any_of(rows->begin(), first, [](const auto& row) { return row.cells.size() >= 3; })) return 0;
    const auto eco = headed ? heading.column("eco") : 0;
    const auto name = headed ? heading.column("name") : 1;
    const std::size_t moves = moves_column(heading).value_or(2);
    if (!name) throw io::Error{fmt::format("{}:{}: the table has no column \"name\"", file, heading.line)};
    std::vector<TableRow> lines;
    for (const auto& [number, cells] : std::span{first, rows->end()}) {
        if (headed && cells == heading.cells) continue;  // joined tables repeat it
        const auto cell = [&row = cells](std::optional<std::size_t> at) {
            return at && *at < row.size() ? text::as_utf8(row[*at]) : "";
        };
        if (cells.size() <= moves) throw io::Error{fmt::format("{}:{}: a row needs eco, name and pgn", file, number)};
        lines.push_back({number, cells[moves], {cell(eco), cell(name)}});
    }
    if (lines.empty()) return 0;
    const games::Variant& usual = named != nullptr ? *named : catalog.chess();
    std::optional<PlayedTable> furthest;
    for (const games::Variant* variant : games_to_try(catalog, usual, lines.front())) {
        PlayedTable played = play_table(*variant, lines);
        for (std::size_t row = 0; played.fault.empty() && row < lines.size(); ++row)
            entries_[variant].add(*played.positions[row], lines[row].opening);
        if (!furthest || played.positions.size() > furthest->positions.size()) furthest = std::move(played);
    }
    if (furthest && !furthest->fault.empty()) throw io::Error{file + ":" + furthest->fault};
    return lines.size();
}

std::size_t Book::read_games(const games::Catalog& catalog, std::string_view content, const std::string& file,
                             const games::Variant* named) {
    const reader::ReadOptions options{.variant = named};
    pipeline::Contents contents;
    pipeline::ChunkReader{catalog, options}.read({.text = content, .last = true}, {}, false, contents);
    record::Walker walker;
    std::size_t count = 0;
    for (const record::Game& game : contents.games) {
        const auto value = [&](std::string_view name) { return std::string{game.tag(name).value_or("")}; };
        Opening opening{value("ECO"), value("Opening"), value("Variation"), value("SubVariation")};
        if (opening.eco.empty() && opening.name.empty()) continue;
        if (const record::Finding* error = game.first_error())
            throw io::Error{fmt::format("{}:{}: {}", file, error->line, error->message)};
        entries_[game.variant].add(walker.to_end(game), std::move(opening));
        ++count;
    }
    return count;
}

void UncoveredGames::see(const record::Game& game, const Book& book) {
    if (book.covers(*game.variant)) return;
    const std::scoped_lock lock{mutex_};
    ++counts_[game.variant->name];
}

std::vector<std::string> UncoveredGames::remarks() const {
    std::vector<std::string> all;
    for (const auto& [variant, count] : counts_) {
        all.push_back(fmt::format("there is no table of openings for {}, so {} got no name; --openings gives one",
                                  variant, text::counted(count, "game")));
    }
    return all;
}

}  // namespace movetext::openings

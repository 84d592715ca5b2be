// An index. The input is PGN, which must come back from its index as it was read. After a zero byte come pairs of a
// distance and a byte that damage the index behind sound checksums. It may then be refused, but whatever it gives
// must be safe to play and to print.
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "formats/format.hpp"
#include "fuzz.hpp"
#include "io/error.hpp"
#include "pipeline/index/file.hpp"
#include "pipeline/index/reading/browser.hpp"
#include "pipeline/index/writing/writer.hpp"
#include "render/findings.hpp"
#include "support/positions.hpp"
#include "support/reading.hpp"

using namespace movetext;
namespace mti = pipeline::index;

namespace {

const reader::ReadOptions options{.suggest = false};

/// Names a source, and removes it with its index.
struct Scratch {
    std::string source = std::filesystem::temp_directory_path() / ("movetext-fuzz-" + std::to_string(::getpid()));
    std::string index = mti::path_for(source);

    ~Scratch() {
        ::unlink(source.c_str());
        ::unlink(index.c_str());
    }
};

void save(const std::string& path, const std::string& bytes) {
    std::ofstream{path, std::ios::binary} << bytes;
}

std::string told_of(const pipeline::Contents& contents) {
    std::string told;
    for (const record::Game& game : contents.games) {
        std::vector<std::string> tags;
        for (const record::Tag& tag : game.tags) tags.push_back(std::string{tag.name}.append(tag.value));
        std::ranges::sort(tags);
        for (const std::string& tag : tags) told += tag;
        for (const record::Finding& finding : game.findings) told += finding.message;
        told += test::moves_of(game) + test::fen_of(game) + game.result + (game.valid ? " valid\n" : "\n");
    }
    return told;
}

void with_lookup(const Scratch& scratch, const mti::Question& question, auto use) {
    auto table = mti::read_table(scratch.index, "");
    if (!table) return;
    const pipeline::Selection all;
    use(mti::Lookup{scratch.source, io::state_of(scratch.source).value(), scratch.index,
                    std::make_shared<const mti::Table>(std::move(*table)), question, test::catalog(), options, all});
}

void ask(const Scratch& scratch, const mti::Question& question, const pipeline::Share& share, auto take) {
    with_lookup(scratch, question, [&](const mti::Lookup& lookup) {
        pipeline::ChunkReader reader{test::catalog(), options};
        for (mti::Cursor cursor{lookup, share}; !cursor.at_end();) {
            const pipeline::Chunk chunk{.excerpt = cursor.next()};
            pipeline::Contents contents;
            reader.read(chunk, {}, false, contents);
            take(contents);
        }
    });
}

/// Does what the tools do with a game.
void use(const record::Game& game) {
    std::string printed;
    for (const record::Finding& finding : game.findings)
        render::write_finding(finding, {"", game.source, &game}, {}, printed);
    if (!game.has_board) return;
    record::Walker walker;
    walker.walk(game, [&](const record::Ply& ply) {
        printed += walker.spell(ply);
        walker.position().trace_at(walker.position().steps());
    });
    printed += walker.position().fen();
    walker.position().legal_moves();
    walker.position().ending();
}

void browse(const mti::Lookup& lookup, const query::Target& target) {
    record::Game game;
    for (mti::Browser browser{lookup}; browser.next_segment();) {
        for (std::size_t variant = 0; variant < browser.games().variants().size(); ++variant) {
            for (const std::uint32_t at : browser.games().visitors_of(variant, target, false).games) {
                browser.load(at, {}, game);
                browser.load_tags(
                    at, [](std::string_view /*name*/) { return true; }, game);
                use(game);
            }
        }
    }
}

/// The index of one segment, with damage in its sections and its table.
std::string forged(const Scratch& scratch, mti::Table table, std::string_view damage) {
    const auto file = mti::open_to_read(scratch.index);
    const auto bytes_of = [&](mti::Section section) {
        return std::string{mti::Pages{file, section}.read({0, section.size})};
    };
    const mti::Segment sound = table.segments.front();
    std::string all = bytes_of(sound.body) + bytes_of(sound.values) + mti::packed(table);
    for (std::size_t at = 0, place = 0; at + 1 < damage.size(); at += 2)
        all[(place += 7U * static_cast<unsigned char>(damage[at])) % all.size()] = damage[at + 1];
    table = mti::unpacked<mti::Table>(all.substr(sound.body.size + sound.values.size));
    mti::require(!table.segments.empty());
    mti::Segment& segment = table.segments.front();
    std::string index{mti::opening_line};
    const auto add = [&](const std::string& bytes, mti::Section& section) {
        section = mti::Section::of(bytes);
        section.offset = index.size();
        mti::write_pages(bytes, section, [&](std::string_view pages) { index += pages; });
    };
    add(all.substr(0, sound.body.size), segment.body);
    add(all.substr(sound.body.size, sound.values.size), segment.values);
    return index + mti::closing_of(table);
}

void ask_all_kinds(const Scratch& scratch) {
    const games::Catalog& catalog = test::catalog();
    query::Search by_tags{catalog, options, {.where = {"player ~ a or WhiteElo > BlackElo or year > 2000"}}};
    query::Search by_board{catalog, options, {.materials = {"KQ*R*B*N*P*vKQ*R*B*N*P*"}, .openings = {"e4"}}};
    query::Search by_pattern{catalog, options, {.patterns = {"count([NP]@a3-h6) >= 2 and not mate"}}};
    const query::MadePattern start = query::position_search(catalog.chess(), catalog.chess().start()->fen());
    const query::MadePattern none = tl::unexpected<std::string>{"it is for chess"};
    const auto explored = [&](const games::Variant& variant) -> auto& {
        return variant.is_default ? start : none;
    };
    const mti::Landmarks landmarks{&catalog.chess(), [](const games::Position& at) { return at.steps() % 3 == 0; },
                                   [](const games::Position& at) { return at.steps() < 8; }};
    const auto unless_refused = [](auto attempt) {
        try {
            attempt();
        } catch (const io::Error&) {
        }
    };
    const auto use_all = [](const pipeline::Contents& contents) { std::ranges::for_each(contents.games, use); };
    for (const mti::Question& question : {mti::Question{},
                                          {.search = &by_tags, .detail = mti::Detail::whole, .may_stop = true},
                                          {.search = &by_board},
                                          {.search = &by_pattern, .detail = mti::Detail::count},
                                          {.explored = explored},
                                          {.landmarks = landmarks}})
        unless_refused([&] { ask(scratch, question, {}, use_all); });
    unless_refused([&] { ask(scratch, {.detail = mti::Detail::tags}, {{1, 2}, 400}, use_all); });
    unless_refused(
        [&] { with_lookup(scratch, {}, [&](const mti::Lookup& lookup) { browse(lookup, start->target); }); });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input = fuzz::text_of(data, size);
    const std::string_view games = input.c_str();
    if (games.empty() || formats::find_decoder(games) != nullptr) return 0;
    // Common positions and the lanes need a few dozen games.
    std::string text{games};
    for (int copies = games.size() < 200 ? 32 : 0; copies > 0; --copies) text.append("\n\n").append(games);
    pipeline::Contents read;
    pipeline::ChunkReader{test::catalog(), options}.read({.text = text, .last = true}, {}, false, read);
    if (std::ranges::any_of(read.games, &record::Game::oversized)) return 0;

    record::Walker walker;
    std::string written;
    const pipeline::Origin origin;
    const pipeline::Batch batch{
        .origin = origin, .text = text, .games = read.games, .walker = walker, .written = written, .contents = &read};
    mti::Table table;
    std::string index{mti::opening_line};
    mti::Writer writer{table, {[&](std::string_view bytes) { index += bytes; }, index.size()}, 0, 1};
    writer.add(
        mti::Draft::of(batch, {test::catalog(), options, [](const record::Game& /*game*/) { return mti::Outcome{}; }}));
    writer.finish();

    static const Scratch scratch;
    save(scratch.source, text);
    save(scratch.index, index + mti::closing_of(table));
    std::string told;
    ask(scratch, {}, {}, [&](const pipeline::Contents& contents) { told += told_of(contents); });
    fuzz::require(told == told_of(read), "the index holds other games");

    try {
        save(scratch.index, forged(scratch, table, std::string_view{input}.substr(std::min(size, games.size() + 1))));
        ask_all_kinds(scratch);
    } catch (const io::Error&) {
    }
    return 0;
}

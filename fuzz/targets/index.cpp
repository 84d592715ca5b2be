// An index. The input is PGN, which must come back from its index as it was read. After a zero byte come pairs of a
// distance and a byte that damage the index behind sound checksums. It may then be refused, but not read out of bounds.
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "formats/format.hpp"
#include "fuzz.hpp"
#include "io/error.hpp"
#include "pipeline/index/file.hpp"
#include "pipeline/index/reading/cursor.hpp"
#include "pipeline/index/writing/writer.hpp"
#include "support/positions.hpp"
#include "support/reading.hpp"

using namespace movetext;
namespace mti = pipeline::index;

namespace {

const reader::ReadOptions options{.suggest = false};

/// Names a source that need not exist, and removes its index.
struct Scratch {
    std::string source = std::filesystem::temp_directory_path() / ("movetext-fuzz-" + std::to_string(::getpid()));

    ~Scratch() { ::unlink(mti::path_for(source).c_str()); }
    void save(const std::string& index) const { std::ofstream{mti::path_for(source), std::ios::binary} << index; }
};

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

void ask(const Scratch& scratch, const mti::Question& question, auto take) {
    auto table = mti::read_table(mti::path_for(scratch.source), "");
    if (!table) return;
    const pipeline::Selection all;
    const mti::Lookup lookup{scratch.source,
                             {},
                             mti::path_for(scratch.source),
                             std::make_shared<const mti::Table>(std::move(*table)),
                             question,
                             test::catalog(),
                             options,
                             all};
    pipeline::ChunkReader reader{test::catalog(), options};
    for (mti::Cursor cursor{lookup}; !cursor.at_end();) {
        const pipeline::Chunk chunk{.excerpt = cursor.next()};
        pipeline::Contents contents;
        reader.read(chunk, {}, false, contents);
        take(contents);
    }
}

/// The index of one segment, with damage in its sections and its table.
std::string forged(const Scratch& scratch, mti::Table table, std::string_view damage) {
    const auto file = mti::open_to_read(mti::path_for(scratch.source));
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
    index += mti::paged(all.substr(0, sound.body.size), segment.body);
    index += mti::paged(all.substr(sound.body.size, sound.values.size), segment.values);
    return index + mti::closing_of(table);
}

void ask_all_kinds(const Scratch& scratch) {
    const games::Catalog& catalog = test::catalog();
    query::Search by_tags{catalog, options, {.where = {"player ~ a or WhiteElo > BlackElo or year > 2000"}}};
    query::Search by_board{catalog, options, {.materials = {"KQ*R*B*N*P*vKQ*R*B*N*P*"}, .openings = {"e4"}}};
    const query::MadePattern start = query::position_search(catalog.chess(), catalog.chess().start()->fen());
    const query::MadePattern none = tl::unexpected<std::string>{"it is for chess"};
    const auto explored = [&](const games::Variant& variant) -> auto& {
        return variant.is_default ? start : none;
    };
    for (const mti::Question& question :
         {mti::Question{}, {.search = &by_tags, .may_stop = true}, {.search = &by_board}, {.explored = explored}}) {
        try {
            ask(scratch, question, [](const pipeline::Contents& /*contents*/) {});
        } catch (const io::Error&) {
        }
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input = fuzz::text_of(data, size);
    const std::string_view text = input.c_str();
    if (text.empty() || formats::find_decoder(text) != nullptr) return 0;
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
    scratch.save(index + mti::closing_of(table));
    std::string told;
    ask(scratch, {}, [&](const pipeline::Contents& contents) { told += told_of(contents); });
    fuzz::require(told == told_of(read), "the index holds other games");

    try {
        scratch.save(forged(scratch, table, std::string_view{input}.substr(std::min(size, text.size() + 1))));
        ask_all_kinds(scratch);
    } catch (const io::Error&) {
    }
    return 0;
}

// A block of an index. The input is PGN, which must come back from its block as it was read. After a zero byte come
// pairs of a distance and a byte that damage the block, which may then be refused but not read out of bounds.
#include <algorithm>

#include "formats/format.hpp"
#include "fuzz.hpp"
#include "io/error.hpp"
#include "pipeline/index/block.hpp"
#include "support/positions.hpp"
#include "support/reading.hpp"

using namespace movetext;

namespace {

const reader::ReadOptions options{.suggest = false};

std::string told_by_index(const pipeline::Contents& contents) {
    std::string told = test::codes_in(contents);
    for (const record::Game& game : contents.games) {
        for (const record::Tag& tag : game.tags) told.append(tag.name).append(tag.value);
        told += test::moves_of(game) + test::fen_of(game) + game.result + (game.valid ? " valid\n" : "\n");
    }
    return told;
}

/// The games point into `file`.
pipeline::Contents unpacked(const std::string& file, std::size_t block_size) {
    const pipeline::index::Request demand{
        .sieve = [](const games::Variant& /*variant*/) { return pipeline::index::GameFilter{}; }};
    record::Walker walker;
    pipeline::Contents contents;
    pipeline::index::unpack_block({file.data(), block_size}, {test::catalog(), options, demand, "", walker}, contents);
    return contents;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input = fuzz::text_of(data, size);
    const std::string_view text = input.c_str();
    if (formats::find_decoder(text) != nullptr) return 0;
    pipeline::Contents read;
    pipeline::ChunkReader{test::catalog(), options}.read({.text = text, .last = true}, {}, false, read);
    if (std::ranges::any_of(read.games, &record::Game::oversized)) return 0;

    record::Walker walker;
    std::string written;
    const pipeline::Origin origin;
    std::string file = pipeline::index::pack_block(
        {.origin = origin, .text = text, .games = read.games, .walker = walker, .written = written, .contents = &read},
        test::catalog(), options);
    const std::size_t block_size = file.size();
    file.append(sizeof(std::uint64_t), '\0');  // as the table of contents follows it
    fuzz::require(told_by_index(unpacked(file, block_size)) == told_by_index(read), "the block holds other games");

    for (std::size_t at = text.size() + 1, place = 0; at + 1 < size; at += 2)
        file[(place += data[at]) % block_size] = input[at + 1];
    try {
        unpacked(file, block_size);
    } catch (const io::Error&) {
    } catch (const std::out_of_range&) {
    }
    return 0;
}

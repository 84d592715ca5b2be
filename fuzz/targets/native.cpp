// The formats of other programs. The input is a file and then any companions, each led by a separator and its ending.
#include "formats/format.hpp"
#include "fuzz.hpp"
#include "pipeline/input/feed.hpp"
#include "pipeline/reading/chunk_reader.hpp"
#include "support/invariants.hpp"
#include "support/positions.hpp"
#include "support/reading.hpp"
#include "text/unicode.hpp"

using namespace movetext;

namespace {

constexpr std::string_view separator = "\n--.";

io::Document binary_document(const std::string& bytes) {
    io::CompanionSpool spool;
    const std::size_t first = bytes.find(separator);
    for (std::size_t at = first; at != std::string::npos;) {
        const std::size_t begin = at + separator.size();
        at = bytes.find(separator, begin);
        const std::string part = bytes.substr(begin, at - begin);
        if (part.size() >= 3) spool.add("wthor." + part.substr(0, 3), *io::memory_source(part.substr(3)));
    }
    return {.name = "wthor.bin",
            .source = io::memory_source(bytes.substr(0, first)),
            .claim = io::Claim::binary,
            .claimed_head = bytes,
            .open_companion = [spool](const std::string& name) { return spool.open(name); }};
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes = fuzz::text_of(data, size);
    if (formats::find_binary_decoder(bytes) == nullptr) {
        if (formats::find_decoder(bytes) != nullptr) fuzz::require_no(test::compare_chunked(bytes, 1));
        return 0;
    }
    const reader::ReadOptions options{.suggest = false};
    pipeline::Feed feed{{}, "", 1, test::catalog(), options};
    feed.begin_with(binary_document(bytes));
    pipeline::ChunkReader reader{test::catalog(), options};
    pipeline::Contents contents;
    while (const auto delivery = feed.next()) {
        reader.read(delivery->chunk, {}, false, contents);
        std::erase_if(contents.games, [](const record::Game& game) { return game.oversized; });
        const std::string written = test::as_pgn(contents) + test::as_jsonl(contents);
        fuzz::require_no(text::is_utf8(written) ? "" : "not UTF-8: " + written);
    }
    return 0;
}

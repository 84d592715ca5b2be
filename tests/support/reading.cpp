#include "support/reading.hpp"

#include "formats/json/records.hpp"
#include "formats/json/writer.hpp"
#include "formats/pgn/writer.hpp"
#include "support/positions.hpp"
#include "text/strings.hpp"

namespace movetext::test {

pipeline::Contents read_all(std::string text, const reader::ReadOptions& options) {
    std::forward_list<std::string> kept;
    const std::string_view view = kept.emplace_front(std::move(text));
    const pipeline::Chunk chunk{.text = view, .json = formats::opens_as_json(view), .last = true};
    pipeline::Contents contents = pipeline::ChunkReader{catalog(), options}.read(chunk, {}, false);
    pipeline::place_contents(chunk, {}, 0, true, contents);
    contents.sources.splice_after(contents.sources.before_begin(), kept);
    return contents;
}

std::string codes_in(const pipeline::Contents& contents) {
    std::vector<std::string> codes;
    for (const record::Game& game : contents.games) {
        for (const record::Finding& finding : game.findings) codes.emplace_back(record::describe(finding.code).name);
    }
    for (const record::Finding& remark : contents.remarks) codes.emplace_back(record::describe(remark.code).name);
    return text::join(codes, " ");
}

std::string moves_of(const record::Game& game) {
    std::vector<std::string> words;
    words.reserve(game.main_line.moves.size());
    for (const record::Move& move : game.main_line.moves) words.push_back(move.san);
    return text::join(words, " ");
}

std::string as_pgn(const pipeline::Contents& contents) {
    std::string out;
    for (const record::Game& game : contents.games) formats::write_pgn(game, formats::Flavour::pgn, out);
    return out;
}

std::string as_jsonl(const pipeline::Contents& contents) {
    std::string out;
    for (const record::Game& game : contents.games) {
        formats::write_json(game, "", out);
        out += '\n';
    }
    return out;
}

}  // namespace movetext::test

#include "support/reading.hpp"

#include "formats/format.hpp"
#include "support/positions.hpp"
#include "text/strings.hpp"

namespace movetext::test {

pipeline::Contents read_all(std::string_view text, const reader::ReadOptions& options) {
    pipeline::Contents contents;
    const pipeline::Chunk chunk{.text = text, .decoder = formats::find_decoder(text), .last = true};
    pipeline::ChunkReader{catalog(), options}.read(chunk, {}, false, contents);
    for (record::Game& game : contents.games) game.detach();
    return contents;
}

record::Game read_game(std::string_view text, const reader::ReadOptions& options) {
    return std::move(read_all(text, options).games.at(0));
}

std::string codes_in(const pipeline::Contents& contents) {
    std::vector<std::string> codes;
    for (const record::Game& game : contents.games) {
        for (const record::Finding& finding : game.findings) codes.emplace_back(record::describe(finding.code).name);
    }
    for (const record::Finding& remark : contents.remarks) codes.emplace_back(record::describe(remark.code).name);
    return text::join(codes, " ");
}

std::string moves_of(const record::Game& game, games::Notation notation) {
    std::vector<std::string> words;
    record::Walker walker;
    if (game.has_board)
        walker.walk(game, [&](const record::Ply& /*ply*/) { words.emplace_back(walker.spell(notation)); });
    return text::join(words, " ");
}

std::string fen_of(const record::Game& game) {
    return game.has_board ? record::Walker{}.to_end(game).fen() : "";
}

std::string written(const record::Game& game, std::string_view format, const formats::WriteOptions& options) {
    std::string out;
    record::Walker walker;
    formats::format_named(format).make_writer(options)->write(game, "", walker, out);
    return out;
}

std::string as_pgn(const pipeline::Contents& contents, const formats::WriteOptions& options) {
    std::string out;
    for (const record::Game& game : contents.games) out += written(game, "pgn", options);
    return out;
}

std::string as_jsonl(const pipeline::Contents& contents) {
    std::string out;
    for (const record::Game& game : contents.games) out += written(game, "jsonl");
    return out;
}

}  // namespace movetext::test

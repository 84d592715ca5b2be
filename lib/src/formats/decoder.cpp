#include "formats/decoder.hpp"

#include "formats/json/reader.hpp"
#include "formats/pgn/writer.hpp"

namespace movetext::formats {

void Decoding::replay(record::Game& game) {
    const std::string result = game.result;
    reader.read_draft(draft, game);
    if (!game.valid && !game.oversized) game.pgn = game.keep(transcript(game, draft, result));
}

const Decoder* find_decoder(std::string_view head) {
    for (const Decoder* decoder : {&json_decoder}) {
        if (decoder->recognises(head)) return decoder;
    }
    return nullptr;
}

}  // namespace movetext::formats

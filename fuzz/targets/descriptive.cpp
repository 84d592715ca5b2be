// Words of English descriptive notation, played in turn from the start of a game of chess.
#include "fuzz.hpp"
#include "moves.hpp"
#include "support/positions.hpp"
#include "text/strings.hpp"

using namespace movetext;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const games::Variant& chess = test::catalog().chess();
    const auto position = chess.start();
    const std::string input = fuzz::text_of(data, size);
    for (const std::string_view word : text::words(input)) {
        position->use_dialect(chess.dialect("descriptive").value_or(0));
        fuzz::check_word(*position, word);
    }
    return 0;
}

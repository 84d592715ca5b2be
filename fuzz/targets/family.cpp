// One family's FENs and moves. The input is a line with a variant and a dialect, a line with a FEN, and words.
#include "fuzz.hpp"
#include "moves.hpp"
#include "support/positions.hpp"
#include "text/strings.hpp"

using namespace movetext;

namespace {

std::vector<std::unique_ptr<games::Position>> starts_of_family() {
    std::vector<std::unique_ptr<games::Position>> starts;
    for (const games::Variant* variant : test::catalog().variants()) {
        if (variant->family == FAMILY) starts.push_back(variant->start());
    }
    return starts;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto starts = starts_of_family();
    const std::string input = fuzz::text_of(data, size);
    const auto lines = text::split(input, '\n');
    if (lines.size() < 3 || lines[0].empty()) return 0;

    const auto choice = static_cast<unsigned char>(lines[0].back());
    std::unique_ptr<games::Position> position = starts[choice % starts.size()]->clone();
    for (const auto& start : starts) {
        if (lines[0].starts_with(start->variant().name + " ")) position = start->clone();
    }
    const std::size_t dialect = choice % std::max<std::size_t>(1, position->variant().dialects.size());
    if (!lines[1].empty() && position->set_up(lines[1])) fuzz::check_fen(*position);
    for (const std::string_view word : text::words(lines[2])) {
        position->use_dialect(static_cast<int>(dialect));
        fuzz::check_word(*position, word);
    }
    fuzz::check_fen(*position);
    return 0;
}

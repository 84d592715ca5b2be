// PGN and PDN.
#include "fuzz.hpp"
#include "support/invariants.hpp"

using namespace movetext;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = fuzz::text_of(data, size);
    // One check an input, so that four times as many inputs are tried.
    if (size % 4 == 0) fuzz::require_no(test::compare_paths(text));
    if (size % 4 == 1) fuzz::require_no(test::compare_chunked(text, 1, size % 8 == 1 ? 0 : 1 + size / 5));
    if (size % 4 == 2) fuzz::require_no(test::compare_round_trips(text));
    if (size % 4 == 3) fuzz::require_no(test::compare_joined(text));
    return 0;
}

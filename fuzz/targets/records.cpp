// PGN and PDN.
#include "fuzz.hpp"
#include "support/invariants.hpp"

using namespace movetext;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = fuzz::text_of(data, size);
    fuzz::require_no(test::compare_paths(text));
    fuzz::require_no(test::compare_chunked(text, 1, size % 2 == 0 ? 0 : 1 + size / 5));
    fuzz::require_no(test::compare_round_trips(text));
    return 0;
}

// Games in JSON.
#include "formats/json/records.hpp"
#include "fuzz.hpp"
#include "support/invariants.hpp"

using namespace movetext;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = fuzz::text_of(data, size);
    if (!formats::opens_as_json(text)) return 0;
    fuzz::require_no(test::compare_chunked(text, 1));
    fuzz::require_no(test::compare_round_trips(text));
    return 0;
}

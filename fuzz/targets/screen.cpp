// The screen against the full reader, on each instruction set.
#include "fuzz.hpp"
#include "support/screening.hpp"

using namespace movetext;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Only a game with a tag comes to the screen.
    fuzz::require_no(test::compare_screen("[Event \"?\"]\n" + fuzz::text_of(data, size)).difference);
    return 0;
}

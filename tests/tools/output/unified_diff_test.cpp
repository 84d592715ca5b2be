#include "tools/output/unified_diff.hpp"

#include <random>

#include "io/scratch.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

namespace movetext::test {
namespace {

TEST_CASE("a patch marks only the lines that differ") {
    tools::UnifiedDiff patch{"a.pgn"};
    patch.change("[A \"1\"]\n[B \"2\"]\n\n*", "[B \"2\"]\n[C \"3\"]\n[D \"4\"]\n\n*");
    patch.keep("\n");
    patch.finish();
    CHECK(patch.take_ready() ==
          "--- a/a.pgn\n+++ b/a.pgn\n@@ -1,4 +1,5 @@\n-[A \"1\"]\n [B \"2\"]\n+[C \"3\"]\n+[D \"4\"]\n \n *\n");
}

TEST_CASE("the patch program turns the old text into the new, whichever lines come and go") {
    if (!installed("patch")) return;
    const Scratch scratch;
    std::mt19937 random{3};
    const auto some_text = [&] {
        std::string text;
        for (auto size = random() % 40; size > 0; --size) text += "ab\n"[random() % 3];
        return text;
    };
    for (int round = 0; round < 60; ++round) {
        tools::UnifiedDiff patch{"a.pgn"};
        std::string old_text = "old";
        std::string new_text = "new";
        patch.change(old_text, new_text);
        for (int piece = 0; piece < 12; ++piece) {
            const std::string before = some_text();
            const std::string after = random() % 4 == 0 ? some_text() : before;
            before == after ? patch.keep(before) : patch.change(before, after);
            old_text += before;
            new_text += after;
        }
        patch.finish();
        save("a.pgn", old_text);
        save("patch", patch.take_ready());
        shell("patch --silent --fuzz 0 --strip 1 <patch");
        CHECK(read_file("a.pgn") == new_text);
    }
}

}  // namespace
}  // namespace movetext::test

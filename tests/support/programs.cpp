#include "support/programs.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

namespace movetext::test {

bool installed(const std::string& program) {
    if (std::system(("command -v " + program + " >/dev/null").c_str()) == 0) return true;
    const char* ci = std::getenv("CI");
    if (ci != nullptr && *ci != '\0') {
        FAIL_CHECK(program, " is not installed, and CI must run every test");
    } else {
        MESSAGE("skipped: ", program, " is not installed");
    }
    return false;
}

}  // namespace movetext::test
